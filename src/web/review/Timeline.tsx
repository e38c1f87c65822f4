// One session's states, from its first record in the period to its last. The gaps are idle.
import type { ReviewedSession } from '../../core/history/review.ts';
import { length, momentName } from '../../text/review-phrases.ts';
import { Bar } from './cells.tsx';
import { shownZone } from './load.ts';
import { Probe } from './Probe.tsx';
import { words } from './words.ts';

/** The share of the width that a final error gets, since it may have stood for days. */
const TAIL = 0.05;

export function Timeline({ session }: { session: ReviewedSession }) {
  const w = words.value;
  const { title, timeline, startedAt, endedAt } = session;
  const width = timeline.some(({ to }) => to > endedAt) ? 1 - TAIL : 1;
  const shareAt = (at: number) =>
    at > endedAt ? 1 : (width * (at - startedAt)) / (endedAt - startedAt || 1);
  const parts = timeline.map(({ state, from, to }) => ({
    part: state,
    from: shareAt(Math.min(from, endedAt)),
    to: shareAt(to),
  }));
  const describe = (index: number) =>
    timeline
      .slice(index, index + 1)
      .flatMap(({ state, from, to }) => [
        `${w.states[state]} ${length(w, to - from)}`,
        momentName(w, from, shownZone.value),
      ]);
  return (
    <Probe label={w.timelineOf(title)} stops={parts} describe={describe}>
      <Bar parts={parts} whole={1} />
    </Probe>
  );
}

export function TimelineTable({ session: { title, timeline } }: { session: ReviewedSession }) {
  const w = words.value;
  if (timeline.length === 0) return null;
  return (
    <table aria-label={w.timelineOf(title)}>
      <thead>
        <tr>
          <th>{w.started}</th>
          <th>{w.state}</th>
          <th class="amount">{w.length}</th>
        </tr>
      </thead>
      <tbody>
        {timeline.map(({ state, from, to }) => (
          <tr key={from}>
            <td>{momentName(w, from, shownZone.value)}</td>
            <td data-part={state}>{w.states[state]}</td>
            <td class="amount">{length(w, to - from)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
