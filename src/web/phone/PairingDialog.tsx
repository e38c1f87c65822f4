import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { LET_PHONES_IN, type Pairing, type PairingLink } from '../../core/phone.ts';
import { copy } from '../commands/copy.ts';
import { commands } from '../commands/surface.ts';
import { Modal } from '../dialogs/Modal.tsx';
import { Button } from '../parts/Button.tsx';
import { api } from '../state/access.ts';
import { hello } from '../state/hello.ts';
import { say } from '../state/overlays.ts';
import { words } from '../state/words.ts';

export function PairingDialog() {
  const w = words.value;
  const pairing = useSignal<Pairing | undefined>(
    hello?.demo ? { lan: false, links: [] } : undefined,
  );
  const chosen = useSignal(0);
  const isConfirming = useSignal(false);
  const load = async (call: Promise<Pairing>) => (pairing.value = await commands.attempt(call));
  useEffect(() => void (pairing.value || load(api.pairing())), []);
  const rotate = async () => {
    isConfirming.value = !isConfirming.value;
    if (!isConfirming.value && (await load(api.rotateToken()))) say(w.rotated);
  };

  const { lan, links = [] } = pairing.value ?? {};
  const link = links[chosen.value % links.length];
  return (
    <Modal title={w.pairPhone}>
      <div class="body pairing">
        {pairing.value && !link && (
          <>
            <p>{w.phoneOff}</p>
            <pre>{LET_PHONES_IN}</pre>
          </>
        )}
        {link && (
          <>
            <Code {...link} />
            <pre>{link.url}</pre>
            <p>{lan ? w.pairOnLan : w.pairOnLoopback}</p>
          </>
        )}
        <p class="note">{w.phoneWarning}</p>
        {link && (
          <div class="commands">
            <Button look="strong" onClick={() => copy(link.url)}>
              {w.copyLink}
            </Button>
            {links.length > 1 && (
              <Button onClick={() => (chosen.value += 1)}>{w.otherAddress}</Button>
            )}
            <Button onClick={rotate}>{isConfirming.value ? w.confirmRotate : w.rotate}</Button>
          </div>
        )}
        <p class="failure" role="alert">
          {isConfirming.value && w.rotateNote}
        </p>
      </div>
    </Modal>
  );
}

function Code({ qr }: PairingLink) {
  const squares = qr.flatMap((row, y) =>
    [...row].map((isDark, x) => (isDark === '1' ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg viewBox={`0 0 ${qr.length} ${qr.length}`} role="img" aria-label={words.value.qrCode}>
      <path d={squares.join('')} />
    </svg>
  );
}
