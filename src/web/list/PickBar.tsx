import { archiveNext, clearPicks, picked, plan } from '../commands/archive.ts';
import { Button } from '../parts/Button.tsx';
import { words } from '../state/words.ts';

export function PickBar() {
  const w = words.value;
  const { toCopy, toSettle, again, started, done, total } = plan.value;
  const count = picked.value.length;
  if (count === 0 && done === 0) return null;
  const advice = toSettle.length > 0 ? w.settledInstead : w.pasteInApp;
  return (
    <section class="pick-bar" aria-label={w.archiving}>
      <div>
        <strong role="status">{started ? w.archivedSoFar(done, total) : w.picked(count)}</strong>
        {started && <progress aria-label={w.archiving} value={done} max={total} />}
        {count > 0 && <p>{advice}</p>}
      </div>
      {count > 0 && (
        <Button look="strong" hotkey="c" onClick={archiveNext}>
          {w.archiveButton(toCopy.length, toSettle.length, again)}
        </Button>
      )}
      <Button onClick={clearPicks}>{count > 0 ? w.clearPicks : w.finishPicks}</Button>
    </section>
  );
}
