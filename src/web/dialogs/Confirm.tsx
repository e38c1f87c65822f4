import { useSignal } from '@preact/signals';
import type { Session } from '../../core/session/session.ts';
import { confirmationOf, type JobAction } from '../../text/action-phrases.ts';
import { commands } from '../commands/surface.ts';
import { Button } from '../parts/Button.tsx';
import { api } from '../state/access.ts';
import { closeDialog, dialog, say } from '../state/overlays.ts';
import { words } from '../state/words.ts';
import { Modal } from './Modal.tsx';

export function Confirm({ session, jobAction }: { session: Session; jobAction: JobAction }) {
  const w = words.value;
  const { what, question, consequences } = confirmationOf(w, jobAction, session);
  const isBusy = useSignal(false);
  const failure = useSignal('');
  const carryOut = async () => {
    if (isBusy.value) return;
    const asked = dialog.value;
    [isBusy.value, failure.value] = [true, ''];
    failure.value = await api[jobAction](session.id).then(() => '', commands.explain);
    isBusy.value = false;
    // If the dialog was closed while the action ran, a toast has to give the outcome.
    if (dialog.value === asked && failure.value) return;
    if (dialog.value === asked) closeDialog();
    say(failure.value || w.done[jobAction](what));
  };
  return (
    <Modal title={question}>
      <div class="body">
        {consequences.map((line) => (
          <p key={line}>{line}</p>
        ))}
        {failure.value && (
          <p class="failure" role="alert">
            {failure.value}
          </p>
        )}
        <div class="commands">
          <Button look="strong" aria-disabled={isBusy.value} onClick={carryOut}>
            {isBusy.value ? w.askingClaude : w.action[jobAction]}
          </Button>
          <Button data-first onClick={closeDialog}>
            {w.cancel}
          </Button>
        </div>
      </div>
    </Modal>
  );
}
