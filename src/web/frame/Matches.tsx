import { leaveFilter, matchesWithoutSlip, selectFirst, showInList } from '../commands/navigate.ts';
import { sessions } from '../state/board.ts';
import { view } from '../state/choices.ts';
import { filtering, matches } from '../state/filter.ts';
import { search } from '../state/search.ts';
import { house } from '../state/views.ts';
import { words } from '../state/words.ts';

/** The region stays, empty, because a screen reader only speaks changes to one that it knows. */
export function Matches() {
  return <div role="status">{filtering.value && <Count />}</div>;
}

/** The house counts rooms, where the other views count the whole board. */
function Count() {
  const w = words.value;
  const inHouse = view.value === 'house';
  const all = inHouse ? (house.value?.residents.value ?? []) : sessions.value;
  const count = all.filter(matches.value).length;
  const Tally = search.value?.Tally;
  return (
    <p class="matches">
      {(inHouse ? w.house : w).matches(count, all.length)}{' '}
      {view.value === 'canvas' && <WaysThere count={count} />}
      {Tally && <Tally />}
      <button type="button" class="link" onClick={leaveFilter}>
        {w.clearFilter}
      </button>
    </p>
  );
}

/** The canvas moves nothing for a filter, so its matches may be out of view, or have no slip. */
function WaysThere({ count }: { count: number }) {
  const w = words.value;
  const inList = matchesWithoutSlip.value;
  const [first] = inList;
  return (
    <>
      {count > inList.length && (
        <button type="button" class="link" onClick={selectFirst}>
          {w.goToFirstMatch}
        </button>
      )}
      {first && (
        <button type="button" class="link" onClick={() => showInList(first)}>
          {w.matchesInList(inList.length)}
        </button>
      )}
    </>
  );
}
