import type { Session } from '../../core/session.ts';
import { type Snooze as Length, SNOOZES, snoozeEnd } from '../../core/snooze.ts';
import { putAway } from '../commands/mark.ts';
import { afterRender } from '../state/focus.ts';
import { closeDialog } from '../state/overlays.ts';
import { words } from '../state/words.ts';
import { Modal } from './Modal.tsx';

export function Snooze({ session }: { session: Session }) {
  const w = words.value;
  const choose = (length: Length | undefined) => {
    if (!length) return;
    closeDialog();
    // A closing dialog gives the focus back to its row, and the cursor would go back with it.
    afterRender(() => putAway(session, { action: 'snooze', until: snoozeEnd(length, Date.now()) }));
  };
  const byDigit = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent) => {
    if (!ctrlKey && !metaKey && !altKey) choose(SNOOZES[Number(key) - 1]);
  };
  return (
    <Modal title={`${w.snoozeTitle} ${w.quoted(session.title)}`} onKeyDown={byDigit}>
      <div class="body">
        <div class="choices">
          {SNOOZES.map((length, index) => (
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
