import type { CommandId } from '../../client/command-table.ts';
import { archiveNext, clearPicks, picked, plan } from '../commands/archive.ts';
import { keysActOnPicks, pickedRows } from '../commands/picks.ts';
import { commands } from '../commands/surface.ts';
import { hotkeyOf } from '../keys/table.ts';
import { Button } from '../parts/Button.tsx';
import { words } from '../state/words.ts';

const BUTTONS: CommandId[] = ['message', 'pin', 'snooze', 'wake', 'settle', 'read'];

export function PickBar() {
  const w = words.value;
  const { toCopy, toSettle, again, started, done, total } = plan.value;
  const rows = pickedRows.value;
  if (rows.length === 0 && done === 0) return null;
  const archives = rows.length > 0 && picked.value.length === rows.length;
  const advice = toSettle.length > 0 ? w.settledInstead : w.pasteInApp;
  const buttons = BUTTONS.flatMap((id) => {
    const leader = commands.leaderOf(id, rows);
    const isOffered = leader && !(archives && (id === 'settle' || id === 'message'));
    return isOffered ? { id, label: commands.label(id, leader) } : [];
  });
  return (
    <section class="pick-bar" aria-label={archives || started ? w.archiving : w.pickedRows}>
      <div>
        <strong role="status">
          {started ? w.archivedSoFar(done, total) : w.picked(rows.length)}
        </strong>
        {started && <progress aria-label={w.archiving} value={done} max={total} />}
        {archives && <p>{advice}</p>}
      </div>
      {archives && (
        <Button look="strong" hotkey="c" onClick={archiveNext}>
          {w.archiveButton(toCopy.length, toSettle.length, again)}
        </Button>
      )}
      {buttons.map(({ id, label }) => (
        <Button
          key={id}
          hotkey={keysActOnPicks.value ? hotkeyOf(id === 'message' ? 'answer' : id) : undefined}
          onClick={() => commands.runOnAll(id, rows)}
        >
          {label}
        </Button>
      ))}
      <Button onClick={clearPicks}>{rows.length > 0 ? w.clearPicks : w.finishPicks}</Button>
    </section>
  );
}
