import { type Snooze as Length, snoozesFor } from '../../core/marks/snooze.ts';
import type { Session } from '../../core/session/session.ts';
import { commands } from '../commands/surface.ts';
import { afterRender } from '../state/focus.ts';
import { closeDialog } from '../state/overlays.ts';
import { words } from '../state/words.ts';
import { Modal } from './Modal.tsx';

export function Snooze({ sessions }: { sessions: Session[] }) {
  const lengths = snoozesFor(sessions, Date.now());
  const w = words.value;
  const choose = (length: Length | undefined) => {
    if (!length) return;
    closeDialog();
    // A closing dialog gives the focus back to its row, and the cursor would go back with it.
    afterRender(() => commands.snooze(sessions, length));
  };
  const byDigit = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent) => {
    if (!ctrlKey && !metaKey && !altKey) choose(lengths[Number(key) - 1]);
  };
  return (
    <Modal title={w.snoozeTitle(commands.nameOf(sessions))} onKeyDown={byDigit}>
      <div class="body">
        <div class="choices">
          {lengths.map((length, index) => (
            <button
              key={length}
              type="button"
              class="button"
              aria-keyshortcuts={`${index + 1}`}
              data-first={index === 0 || undefined}
              onClick={() => choose(length)}
            >
              {w.snooze[length]}
            </button>
          ))}
        </div>
        <p class="note">{w.snoozeNote}</p>
      </div>
    </Modal>
  );
}
