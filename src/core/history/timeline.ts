// Lays what the hub saw over what the transcripts show, so that no moment is counted twice.
import { LONGEST_UNWATCHED_WAIT, SAME_MOMENT } from '../thresholds.ts';
import type { ObservedInterval, SessionHistory } from './facts.ts';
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
export function leadInsOf(observed: SessionHistory['observed']): SessionHistory['observed'] {
  const joinedLate = observed.filter(
    ({ state, since, from }) => state === 'waiting' && since < from,
  );
  let known = joinedLate.length > 0 ? union(observed) : [];
  return joinedLate.flatMap((interval) => {
    const to = Math.min(interval.from, interval.since + LONGEST_UNWATCHED_WAIT);
    const missed = subtract([{ from: interval.since, to }], known);
    known = union([...known, ...missed]);
    return missed.map((piece) => ({ ...interval, ...piece }));
  });
}

/** Whatever begins during a sleep ends it: a clock that jumped ahead and back looks like a long one. */
function sleepsOf({ inferred, observed }: SessionHistory): SessionHistory['observed'] {
  const sleeps = observed.filter(({ state }) => state === 'asleep');
  const starts = sleeps.length > 0 ? [...inferred, ...observed].map(({ from }) => from) : [];
  return sleeps.map((sleep) => ({
    ...sleep,
    to: starts.reduce((to, start) => (start > sleep.from ? Math.min(to, start) : to), sleep.to),
  }));
}

export function timelineOf(past: SessionHistory, period: Interval): Timeline {
  const { inferred, observed } = past;
  const timesIn = (
    list: (Interval & Pick<ObservedInterval, 'state'>)[],
    ...states: ObservedInterval['state'][]
  ) =>
    union(list.filter(({ state }) => states.includes(state)).map((each) => within(period, each)));
  const asleep = timesIn(sleepsOf(past), 'asleep');
  const watched = timesIn(observed, 'working', 'waiting', 'idle', 'error');

  const unwatchedWaits = subtract(subtract(timesIn(inferred, 'waiting'), watched), asleep);
  const waiting = union([
    ...timesIn([...observed, ...leadInsOf(observed)], 'waiting'),
    ...unwatchedWaits,
  ]);
  // A transcript's work stands even where the hub saw none: a turn can fit between two of its looks.
  const busy = timesIn([...inferred, ...observed], 'working');
  const working = subtract(busy, union([...waiting, ...asleep]));

  const isSlip = ({ from, to }: Interval) =>
    to - from < SAME_MOMENT &&
    watched.some((seen) => seen.from <= to + SAME_MOMENT && seen.to >= from - SAME_MOMENT);
  const unmeasured = subtract(working, watched).filter((piece) => !isSlip(piece));
  const error = subtract(timesIn(observed, 'error'), union([...working, ...waiting]));
  return { working, waiting, error, watched, unmeasured };
}
