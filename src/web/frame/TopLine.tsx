import { computed } from '@preact/signals';
import { attentionQueue, firstToSee, headCounts } from '../../core/board/order.ts';
import type { Session } from '../../core/session/session.ts';
import { absencesOf, asideOf, dotted, fullStatusOf, timeOf } from '../../text/phrases.ts';
import { showDetails } from '../commands/navigate.ts';
import { commands, openLabel } from '../commands/surface.ts';
import { Button } from '../parts/Button.tsx';
import { Offer, ShortOffer } from '../restore/Offer.tsx';
import { board, link, needing, preview, sessions } from '../state/board.ts';
import { onPhone } from '../state/hello.ts';
import { now } from '../state/now.ts';
import { words } from '../state/words.ts';

const early = computed(() => attentionQueue(preview.value?.sessions ?? []));

/** Always the same height, so that the board under it doesn't shift. */
export function TopLine() {
  const w = words.value;
  const first = link.value === 'live' ? firstToSee(sessions.value) : early.value[0];
  const offer = link.value === 'live' && !first?.needsAttention && board.value?.restore;
  return (
    <div class="top-line" data-urgent={first?.needsAttention}>
      {offer && <Offer offer={offer} />}
      {!offer && (first ? <First session={first} /> : <Nobody />)}
      <span class="unseen" role="status">
        {link.value === 'offline' ? w.offline : needing.value > 0 && w.needYou(needing.value)}
      </span>
    </div>
  );
}

function leadOf({ pile, error, asks }: Session) {
  if (pile === 'stuck') return error ? 'failed' : 'quiet';
  if (pile === 'unread') return asks ? 'asks' : 'unread';
  return 'waits';
}

function First({ session }: { session: Session }) {
  const w = words.value;
  const others = (early.value.length || needing.value) - 1;
  const about = dotted(
    session.host,
    timeOf(w, session, now.value),
    fullStatusOf(w, session, now.value),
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
        <ShortOffer />
      </p>
      <Button look="strong" onClick={() => commands.run('open', session)}>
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
  const { working } = headCounts(sessions.value);
  if (working > 0) return [w.nothingNeedsYou, w.atWork(working)];
  // One that is snoozed or settled is in no count, but "no session is working" would be untrue.
  const isAtRest = sessions.value.every(({ state }) => state !== 'working');
  return [w.nothingNeedsYou, isAtRest ? w.atRest : ''];
}
