import { useSignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { RestoreChoice } from '../../client/restore.ts';
import { formerlyOf } from '../../text/restore-phrases.ts';
import { commands } from '../commands/surface.ts';
import { Modal } from '../dialogs/Modal.tsx';
import { Button } from '../parts/Button.tsx';
import { api } from '../state/access.ts';
import { board, sessions } from '../state/board.ts';
import { closeDialog, say } from '../state/overlays.ts';
import { words } from '../state/words.ts';

export function RestoreDialog() {
  const w = words.value;
  const choice = useMemo(() => new RestoreChoice(board.peek()?.restore ?? []), []);
  const ids = useSignal(choice.ids);
  const isBusy = useSignal(false);
  const report = useSignal<string[]>([]);

  const carryOut = async (action: 'restore' | 'dismiss') => {
    if (isBusy.value) return;
    isBusy.value = true;
    const news = await choice[action](api, w).catch(commands.explain);
    isBusy.value = false;
    // A line to copy, or a folder to look for, has to stay longer than a toast does.
    report.value = news.split('\n');
    if (report.value.length > 1) return;
    closeDialog();
    say(news);
  };
  const toggle = (id: string) => {
    choice.toggle(id);
    ids.value = choice.ids;
  };

  return (
    <Modal title={w.restore.offer(choice.offer.length)}>
      {report.value.length > 0 ? (
        <div class="body restore" role="status">
          {report.value.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
      ) : (
        <div class="body restore">
          <ul>
            {choice.offer.map((one) => (
              <li key={one.id}>
                <label>
                  <input
                    type="checkbox"
                    checked={ids.value.includes(one.id)}
                    onChange={() => toggle(one.id)}
                  />
                  <strong class="clip">{one.title}</strong>
                  <span class="clip">{formerlyOf(w, one, sessions.value)}</span>
                </label>
              </li>
            ))}
          </ul>
          <p>{w.restore.note}</p>
          <div class="commands">
            <Button
              look="strong"
              data-first
              disabled={ids.value.length === 0}
              aria-disabled={isBusy.value}
              onClick={() => carryOut('restore')}
            >
              {w.restore.restoreCount(ids.value.length)}
            </Button>
            <Button onClick={() => carryOut('dismiss')}>{w.restore.dismiss}</Button>
          </div>
        </div>
      )}
    </Modal>
  );
}
