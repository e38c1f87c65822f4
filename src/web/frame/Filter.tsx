import { selectFirst } from '../commands/navigate.ts';
import { projects } from '../state/board.ts';
import { onlyProject, query } from '../state/filter.ts';
import { projectName, words } from '../state/words.ts';

function goToMatches(event: KeyboardEvent): void {
  // Enter also ends a Japanese conversion, and Safari reports that only through the key code.
  if (event.isComposing || event.keyCode === 229) return;
  if (event.key !== 'Enter' && event.key !== 'ArrowDown') return;
  event.preventDefault();
  event.stopPropagation();
  selectFirst();
}

export function Filter() {
  const w = words.value;
  const chosen = onlyProject.value;
  const names = [...new Set(chosen === undefined ? projects.value : [...projects.value, chosen])];
  names.sort(new Intl.Collator(w.locale).compare);
  return (
    <search class="filter">
      <input
        id="filter"
        type="search"
        autocomplete="off"
        spellcheck={false}
        aria-label={w.filter}
        placeholder={w.filter}
        value={query.value}
        onInput={({ currentTarget }) => (query.value = currentTarget.value)}
        onKeyDown={goToMatches}
      />
      <select
        aria-label={w.project}
        onChange={({ currentTarget }) =>
          (onlyProject.value = names[currentTarget.selectedIndex - 1])
        }
      >
        <option selected={chosen === undefined}>{w.allProjects}</option>
        {names.map((name) => (
          <option key={name} selected={name === chosen}>
            {projectName(name)}
          </option>
        ))}
      </select>
    </search>
  );
}
