// The order in which `rookery next` goes through the sessions.
import type { Session } from '../session/session.ts';
import { attentionQueue } from './order.ts';

/** Names one wait, so that a session which waits again counts as not yet visited. */
const stopOf = ({ id, since }: Session) => `${id} ${since}`;

/**
 * Those that need the user, then the unread, and then round again. `visited` has the stops made so
 * far, the oldest first, and comes back with this one added and those that are over left out.
 */
export function walkOn(sessions: Session[], visited: string[]) {
  const isNews = ({ pile, snoozedUntil, fold, needsAttention }: Session) =>
    pile === 'unread' && !snoozedUntil && !fold && !needsAttention;
  const queue = [...attentionQueue(sessions), ...sessions.filter(isNews)].filter(
    ({ stale }) => !stale,
  );
  const [session] = queue.toSorted(
    (a, b) => visited.indexOf(stopOf(a)) - visited.indexOf(stopOf(b)),
  );
  const others = new Set(queue.filter((one) => one !== session).map(stopOf));
  const kept = visited.filter((stop) => others.has(stop));
  return { session, visited: session ? [...kept, stopOf(session)] : [] };
}
