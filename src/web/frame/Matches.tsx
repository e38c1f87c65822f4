import { residents } from '../house/residents.ts';
import { sessions } from '../state/board.ts';
import { view } from '../state/choices.ts';
import { clearFilter, filtering, matches } from '../state/filter.ts';
import { words } from '../state/words.ts';

/** The region stays, empty, because a screen reader only speaks changes to one that it knows. */
export function Matches() {
  return <div role="status">{filtering.value && <Count />}</div>;
}

/** The house counts rooms, where the other views count the whole board. */
function Count() {
  const w = words.value;
  const inHouse = view.value === 'house';
  const all = (inHouse ? residents : sessions).value;
  return (
    <p class="matches">
      {(inHouse ? w.house : w).matches(all.filter(matches.value).length, all.length)}{' '}
      <button type="button" class="link" onClick={clearFilter}>
        {w.clearFilter}
      </button>
    </p>
  );
}
