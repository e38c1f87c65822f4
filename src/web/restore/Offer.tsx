import type { Restorable } from '../../core/restore/offer.ts';
import { dotted } from '../../text/phrases.ts';
import { Button } from '../parts/Button.tsx';
import { board } from '../state/board.ts';
import { onPhone } from '../state/hello.ts';
import { dialog, say } from '../state/overlays.ts';
import { words } from '../state/words.ts';

export function askToRestore(): void {
  if (board.value?.restore && !onPhone) dialog.value = { kind: 'restore' };
  else say(words.value.restore.none);
}

/** The whole top line, while nothing needs the user. A phone can't open windows on the desktop. */
export function Offer({ offer }: { offer: Restorable[] }) {
  const w = words.value;
  return (
    <>
      <h1>{w.restore.offer(offer.length)}</h1>
      <p>
        <span class="clip">{dotted(...offer.map(({ title }) => title))}</span>
      </p>
      {!onPhone && (
        <Button look="strong" hotkey="B" onClick={askToRestore}>
          {w.restore.label}
        </Button>
      )}
    </>
  );
}

/** Under a session that needs the user. */
export function ShortOffer() {
  const offer = board.value?.restore;
  if (!offer || onPhone) return null;
  return (
    <button type="button" class="short-offer" onClick={askToRestore}>
      {words.value.restore.offer(offer.length)}
    </button>
  );
}
