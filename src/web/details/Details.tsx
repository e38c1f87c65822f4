import { linkTo } from '../../core/destination.ts';
import { handOffOf } from '../../core/hand-off.ts';
import { canToggleRead, canWake } from '../../core/marking.ts';
import type { Session } from '../../core/session.ts';
import { type Deed, hostOfflineOf } from '../../text/action-phrases.ts';
import { answer, answerLabel } from '../commands/answer.ts';
import { copy } from '../commands/copy.ts';
import { startHandOff } from '../commands/hand-off.ts';
import { putAway, togglePin, toggleRead, wake } from '../commands/mark.ts';
import { Button } from '../parts/Button.tsx';
import { expanded } from '../state/cursor.ts';
import { hello, mayRead, onPhone } from '../state/hello.ts';
import { dialog } from '../state/overlays.ts';
import { words } from '../state/words.ts';
import { Facts } from './Facts.tsx';
import { Guide } from './Guide.tsx';

export function Details({ session }: { session: Session }) {
  const way = handOffOf(session);
  const canHandOff = way === 'own-brief' || way === 'new-session';
  // From a phone there is nowhere to paste it.
  const canDeliver = !onPhone || (mayRead && way === 'own-brief' && !!session.request);
  const guided = expanded.value?.guide;
  return (
    <div class="details">
      {guided &&
        (canHandOff ? (
          <Guide session={session} />
        ) : (
          <p class="guide">{words.value.noHandOff[way]}</p>
        ))}
      {session.stale ? (
        <p class="note">{hostOfflineOf(words.value, session)}</p>
      ) : (
        <Commands session={session} offerHandOff={canHandOff && canDeliver && !guided} />
      )}
      <Facts session={session} />
    </div>
  );
}

function Commands({ session, offerHandOff }: { session: Session; offerHandOff: boolean }) {
  const { action, verb } = words.value;
  const { id, pinned, snoozedUntil, archive, unread, jobId, live, adoptable } = session;
  const canAct = !hello?.readOnly && !onPhone;
  const link = linkTo(session);
  const ask = (kind: 'snooze' | 'rename' | 'link' | 'peek' | Deed) => () =>
    (dialog.value = { kind, session });
  const button = (label: string, run: () => unknown, hotkey?: string) => (
    <Button hotkey={hotkey} onClick={run}>
      {label}
    </Button>
  );
  return (
    <div class="commands">
      {mayRead && session.request && button(answerLabel(session), () => answer(session), 'i')}
      {mayRead && button(action.peek, ask('peek'), 'p')}
      {offerHandOff && button(action.handOff, () => startHandOff(session), 'h')}
      {button(pinned ? action.unpin : action.pin, () => togglePin(session), 't')}
      {button(action.snooze, ask('snooze'), 's')}
      {canWake(session) &&
        button(snoozedUntil ? action.wake : action.keep, () => wake(session), 'u')}
      {archive?.reason !== 'settled' &&
        button(action.settle, () => putAway(session, { action: 'settle' }), 'e')}
      {canToggleRead(session) &&
        button(unread ? action.read : action.unread, () => toggleRead(session), 'm')}
      {button(action.rename, ask('rename'), 'r')}
      {button(action.linkPr, ask('link'))}
      {canAct && adoptable && button(verb.adopt, ask('adopt'))}
      {canAct && jobId && live && button(verb.stop, ask('stop'))}
      {canAct && jobId && button(verb.delete, ask('delete'))}
      {button(action.copyId, () => copy(id))}
      {link && button(action.copyLink, () => copy(link))}
    </div>
  );
}
