import { hasWorkAhead, isStarting } from '../../core/session/queue.ts';
import type { Board, Session } from '../../core/session/session.ts';
import { SECOND } from '../../core/thresholds.ts';
import { queueOf } from '../../text/phrases.ts';
import type { Invocation } from '../invocation.ts';
import { Problem } from '../problem.ts';
import { findSession } from '../read/session.ts';
import { watchFor } from '../read/watch.ts';

/** A row whose host is out of reach says only how it once stood. */
const hasStopped = (session: Session) =>
  !session.stale && !hasWorkAhead(session) && !isStarting(session, Date.now());

export async function run(invocation: Invocation): Promise<void> {
  const { settings, words } = invocation;
  const { timeout = Infinity } = settings.given;
  const deadline = Date.now() + timeout * SECOND;
  const { session: first } = await findSession(invocation);
  const { id, title, host } = first;
  const stopped = ({ sessions }: Board) => {
    const session = sessions.find((one) => one.id === id);
    // Another machine's rows are missing for as long as the hub is down.
    if (!session) return host ? undefined : 'gone';
    return hasStopped(session) ? session : undefined;
  };
  const session = hasStopped(first) ? first : await watchFor(invocation, stopped, deadline);
  if (!session) throw new Problem((w) => w.scripts.stillWorking(title, timeout));
  if (session === 'gone') throw new Problem((w) => w.scripts.gone(title));
  const queue = queueOf(words, session);
  if (queue) console.error(queue);
  console.log(session.state);
}
