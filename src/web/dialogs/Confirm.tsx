import { useSignal } from '@preact/signals';
import type { Session } from '../../core/session.ts';
import { consequencesOf, type Deed } from '../../text/action-phrases.ts';
import { withHost } from '../../text/phrases.ts';
import { explain } from '../commands/attempt.ts';
import { Button } from '../parts/Button.tsx';
import { api } from '../state/access.ts';
import { closeDialog, dialog, say } from '../state/overlays.ts';
import { words } from '../state/words.ts';
import { Modal } from './Modal.tsx';

export function Confirm({ session, deed }: { session: Session; deed: Deed }) {
  const w = words.value;
  const what = withHost(w, w.quoted(session.title), session);
  const isBusy = useSignal(false);
  const failure = useSignal('');
  const carryOut = async () => {
    if (isBusy.value) return;
    const asked = dialog.value;
    [isBusy.value, failure.value] = [true, ''];
    failure.value = await api[deed](session.id).then(() => '', explain);
    isBusy.value = false;
    // The user may have closed it while Claude was at work, and must still hear how it went.
    if (dialog.value === asked && failure.value) return;
    if (dialog.value === asked) closeDialog();
    say(failure.value || w.done[deed](what));
  };
  return (
    <Modal title={w.confirm[deed](what)}>
      <div class="body">
        {consequencesOf(w, deed, session).map((line) => (
          <p key={line}>{line}</p>
        ))}
        {failure.value && (
          <p class="failure" role="alert">
            {failure.value}
          </p>
        )}
        <div class="commands">
          <Button look="strong" aria-disabled={isBusy.value} onClick={carryOut}>
            {isBusy.value ? w.askingClaude : w.verb[deed]}
          </Button>
          <Button data-first onClick={closeDialog}>
            {w.cancel}
          </Button>
        </div>
      </div>
    </Modal>
  );
}
