import { placeOf } from '../../text/phrases.ts';
import { copy } from '../commands/copy.ts';
import { Button } from '../parts/Button.tsx';
import { closeDialog, type Dialog, dialog, say } from '../state/overlays.ts';
import { words } from '../state/words.ts';
import { Modal } from './Modal.tsx';

/** For a session that Open could not reach. */
export function Directions(shown: Extract<Dialog, { kind: 'directions' }>) {
  const w = words.value;
  const { session, directions, instruction } = shown;
  const { detour, command } = directions;
  const place = [placeOf(w, directions.place), !command && session.cwd].filter(Boolean).join('\n');
  // The command takes the instruction's place on the clipboard, so that is offered again.
  const copyCommand = () =>
    copy(command ?? '', () => {
      if (instruction) dialog.value = shown;
      else closeDialog();
      say(w.copied);
    });
  return (
    <Modal title={session.title}>
      <div class="body">
        <p>
          {w.detour[detour]} {instruction && !command && w.guide.pasteIt}
        </p>
        {place && detour !== 'demo' && <p class="note lines">{place}</p>}
        {command && <pre>{command}</pre>}
        {command && instruction && <p class="note">{w.guide.afterCommand}</p>}
        {command && (
          <div class="commands">
            <Button look="strong" data-first onClick={copyCommand}>
              {w.action.copyCommand}
            </Button>
            {instruction && <Button onClick={() => copy(instruction)}>{w.guide.copyAgain}</Button>}
          </div>
        )}
      </div>
    </Modal>
  );
}
