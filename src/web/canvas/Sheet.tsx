import { showInList } from '../commands/navigate.ts';
import { Icon } from '../parts/Icon.tsx';
import { chosenSheet, cursor, expanded, useWhether } from '../state/cursor.ts';
import { filtering, matches } from '../state/filter.ts';
import { latestOf } from '../state/steady.ts';
import { projectName, words } from '../state/words.ts';
import { useDrag } from './arrange.ts';
import { type Box, overlap } from './geometry.ts';
import { revealOnFocus, styleOf } from './paper.ts';
import type { Desk, LaidSheet } from './placement.ts';
import { Slip } from './Slip.tsx';
import type { Tally } from './sheets.ts';

export function Sheet({ sheet, drawn }: { sheet: LaidSheet; drawn?: Box }) {
  const w = words.value;
  const { project, slips, tallies, needing, sessions } = sheet;
  const isChosen = useWhether(() => chosenSheet.value === project, project);
  const { carriedTo, handlers } = useDrag(sheet, () => {
    expanded.value = undefined;
    chosenSheet.value = isChosen ? undefined : project;
  });
  const isNear = ({ x, y, ...size }: Box) =>
    !drawn || overlap(drawn, { ...size, x: sheet.x + x, y: sheet.y + y });
  const shown = slips.filter((slip) => isNear(slip) || slip.session.id === cursor.peek());
  return (
    <div
      class="sheet"
      style={styleOf({ ...sheet, ...carriedTo })}
      data-carried={Boolean(carriedTo)}
      data-dim={!sessions.some(matches.value)}
      onFocusIn={revealOnFocus}
    >
      <h2>
        <button
          type="button"
          data-sheet={project}
          aria-pressed={isChosen}
          onFocus={() => (cursor.value = undefined)}
          {...handlers}
        >
          <span class="clip">{projectName(project)}</span>
          {needing > 0 && (
            <span class="needing" role="img" aria-label={w.needYou(needing)}>
              <Icon name="needs-you" />
              {needing}
            </span>
          )}
        </button>
      </h2>
      {shown.map(({ session, ...box }) => (
        <Slip key={session.id} session={latestOf(session)} {...box} />
      ))}
      <p class="tallies">
        {tallies.map((tally) => (
          <TallyButton key={tally.of} tally={tally} label={nameOf(tally)} />
        ))}
      </p>
    </div>
  );
}

const nameOf = ({ of }: Tally) =>
  of === 'recent' || of === 'archive' ? words.value.pile[of] : words.value[of];

/** A tally's button shows its first session in the list, or its first match while there is a filter. */
function TallyButton({ tally: { members }, label }: { tally: Tally; label: string }) {
  const found = filtering.value ? members.filter(matches.value) : [];
  const first = found[0] ?? members[0];
  return (
    <button
      type="button"
      class="tally"
      data-found={found.length > 0}
      onClick={() => first && showInList(first)}
    >
      <span class="clip">{label}</span>{' '}
      <span class="count">
        {found.length > 0 && `${found.length}/`}
        {members.length}
      </span>
    </button>
  );
}

export function Leftovers({ leftovers }: { leftovers: NonNullable<Desk['leftovers']> }) {
  return (
    <div class="sheet leftovers" style={styleOf(leftovers)} onFocusIn={revealOnFocus}>
      <h2>{words.value.onlyArchive}</h2>
      <p>
        {leftovers.sheets.map(
          ({ project, tallies: [tally] }) =>
            tally && <TallyButton key={project} tally={tally} label={projectName(project)} />,
        )}
      </p>
    </div>
  );
}
