// Lays what the hub saw over what the transcripts show, so that no moment is counted twice.
import { LONGEST_UNWATCHED_WAIT, SAME_MOMENT } from '../thresholds.ts';
import type { Past, Spell } from './facts.ts';
import { type Interval, subtract, union } from './intervals.ts';

export interface Timeline {
  working: Interval[];
  waiting: Interval[];
  error: Interval[];
  /** When the hub knew the session's state, whatever that was. */
  watched: Interval[];
  /** Work outside that. */
  unmeasured: Interval[];
}

export const within = (period: Interval, { from, to }: Interval): Interval => ({
  from: Math.max(from, period.from),
  to: Math.min(to, period.to),
});

/** The part of each wait from before the hub was there, which Claude Code's own date for it tells. */
export function leadInsOf(spells: Past['spells']): Past['spells'] {
  const joinedLate = spells.filter(({ state, since, from }) => state === 'waiting' && since < from);
  let known = joinedLate.length > 0 ? union(spells) : [];
  return joinedLate.flatMap((spell) => {
    const to = Math.min(spell.from, spell.since + LONGEST_UNWATCHED_WAIT);
    const missed = subtract([{ from: spell.since, to }], known);
    known = union([...known, ...missed]);
    return missed.map((piece) => ({ ...spell, ...piece }));
  });
}

export function timelineOf({ stretches, spells }: Past, period: Interval): Timeline {
  const timesIn = (list: (Interval & Pick<Spell, 'state'>)[], ...states: Spell['state'][]) =>
    union(list.filter(({ state }) => states.includes(state)).map((each) => within(period, each)));
  const asleep = timesIn(spells, 'asleep');
  const watched = timesIn(spells, 'working', 'waiting', 'idle', 'error');

  const unwatchedWaits = subtract(subtract(timesIn(stretches, 'waiting'), watched), asleep);
  const waiting = union([
    ...timesIn([...spells, ...leadInsOf(spells)], 'waiting'),
    ...unwatchedWaits,
  ]);
  // A transcript's work stands even where the hub saw none: a turn can fit between two of its looks.
  const busy = timesIn([...stretches, ...spells], 'working');
  const working = subtract(busy, union([...waiting, ...asleep]));

  const isSlip = ({ from, to }: Interval) =>
    to - from < SAME_MOMENT &&
    watched.some((seen) => seen.from <= to + SAME_MOMENT && seen.to >= from - SAME_MOMENT);
  const unmeasured = subtract(working, watched).filter((piece) => !isSlip(piece));
  const error = subtract(timesIn(spells, 'error'), union([...working, ...waiting]));
  return { working, waiting, error, watched, unmeasured };
}
