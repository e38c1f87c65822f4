import { firstToSee } from '../../core/order.ts';
import type { Session } from '../../core/session.ts';
import { absencesOf, asideOf, caveatsOf, dotted, statusOf, timeOf } from '../../text/phrases.ts';
import { showDetails } from '../commands/navigate.ts';
import { open, openLabel } from '../commands/open.ts';
import { Button } from '../parts/Button.tsx';
import { board, link, needing, sessions } from '../state/board.ts';
import { onPhone } from '../state/hello.ts';
import { now } from '../state/now.ts';
import { words } from '../state/words.ts';

/** Always the same height, so that the board under it doesn't shift. */
export function TopLine() {
  const w = words.value;
  const first = link.value === 'live' ? firstToSee(sessions.value) : undefined;
  return (
    <div class="top-line" data-urgent={first?.needsAttention}>
      {first ? <First session={first} /> : <Nobody />}
      <span class="unseen" role="status">
        {link.value === 'offline' ? w.offline : needing.value > 0 && w.needYou(needing.value)}
      </span>
    </div>
  );
}

function leadOf({ pile, error }: Session) {
  if (pile === 'stuck') return error ? 'failed' : 'quiet';
  return pile === 'unread' ? 'unread' : 'waits';
}

function First({ session }: { session: Session }) {
  const w = words.value;
  const others = needing.value - 1;
  const about = dotted(
    session.host,
    timeOf(w, session, now.value),
    statusOf(w, session, now.value),
    caveatsOf(w, session),
    asideOf(w, session),
  );
  return (
    <>
      <h1>
        <button type="button" class="clip" onClick={() => showDetails(session)}>
          {session.title}
        </button>{' '}
        <span class="lead">{w.lead[leadOf(session)]}</span>
      </h1>
      <p>
        <span class="clip">{about}</span>
        {others > 0 && <strong>{w.moreNeedYou(others)}</strong>}
      </p>
      <Button look="strong" onClick={() => open(session)}>
        {openLabel(session)}
      </Button>
    </>
  );
}

function Nobody() {
  const [headline, remark] = calmWords();
  return (
    <>
      <h1>{headline}</h1>
      <p>{remark}</p>
    </>
  );
}

function calmWords(): [string, string] {
  const w = words.value;
  if (link.value === 'offline') return [w.offline, onPhone ? w.phoneOffline : w.offlineAdvice];
  if (!board.value) return [w.loading, ''];
  // Calm can't be promised for a machine that is out of sight.
  const absences = dotted(...absencesOf(w, board.value.remotes));
  if (absences) return [w.nothingNeedsYou, w.remotes.unseen(absences)];
  if (sessions.value.length === 0) return [w.noSessions, w.noSessionsAdvice];
  const working = sessions.value.filter(({ pile }) => pile === 'working').length;
  return [w.nothingNeedsYou, working > 0 ? w.atWork(working) : w.atRest];
}
