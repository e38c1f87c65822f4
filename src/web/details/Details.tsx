import type { CommandId } from '../../client/command-table.ts';
import { handOffOf } from '../../core/session/hand-off.ts';
import type { Session } from '../../core/session/session.ts';
import { hostOfflineOf } from '../../text/action-phrases.ts';
import { Queue } from '../answer/Queue.tsx';
import { whyPhoneCannotAnswer } from '../commands/answer.ts';
import { copy } from '../commands/copy.ts';
import { commands } from '../commands/surface.ts';
import { hotkeyOf } from '../keys/table.ts';
import { Button } from '../parts/Button.tsx';
import { expanded } from '../state/cursor.ts';
import { mayRead, onPhone } from '../state/hello.ts';
import { words } from '../state/words.ts';
import { Facts } from './Facts.tsx';
import { Guide } from './Guide.tsx';

const BUTTONS: CommandId[] = [
  'answer',
  'cancelReply',
  'peek',
  'changes',
  'handOff',
  'pin',
  'snooze',
  'wake',
  'settle',
  'read',
  'rename',
  'link',
  'adopt',
  'stop',
  'delete',
];

export function Details({ session }: { session: Session }) {
  const way = handOffOf(session);
  const canHandOff = way === 'own-brief' || way === 'new-session';
  // From a phone there is nowhere to paste it.
  const canDeliver = !onPhone || (mayRead && way === 'own-brief' && !!session.request);
  const guided = expanded.value?.guide;
  const whyNot = whyPhoneCannotAnswer(session);
  return (
    <div class="details">
      {guided &&
        (canHandOff ? (
          <Guide session={session} />
        ) : (
          <p class="guide">{words.value.noHandOff[way]}</p>
        ))}
      <Queue session={session} />
      {whyNot && <p class="note">{whyNot}</p>}
      {session.stale ? (
        <p class="note">{hostOfflineOf(words.value, session)}</p>
      ) : (
        <Commands session={session} offerHandOff={canDeliver && !guided} />
      )}
      <Facts session={session} />
    </div>
  );
}

function Commands({ session, offerHandOff }: { session: Session; offerHandOff: boolean }) {
  const { action } = words.value;
  const link = session.appUrl;
  const isUseful: Partial<Record<CommandId, boolean>> = {
    handOff: offerHandOff,
    stop: session.live,
  };
  const offered = BUTTONS.filter((id) => commands.isEnabled(id, session) && (isUseful[id] ?? true));
  return (
    <div class="commands">
      {offered.map((id) => (
        <Button key={id} hotkey={hotkeyOf(id)} onClick={() => commands.run(id, session)}>
          {commands.label(id, session)}
        </Button>
      ))}
      <Button onClick={() => copy(session.id)}>{action.copyId}</Button>
      {link && <Button onClick={() => copy(link)}>{action.copyLink}</Button>}
    </div>
  );
}
