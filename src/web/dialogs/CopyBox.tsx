import { useLayoutEffect, useRef } from 'preact/hooks';
import { MODIFIER } from '../keys/platform.ts';
import { Button } from '../parts/Button.tsx';
import { onPhone } from '../state/hello.ts';
import { closeDialog } from '../state/overlays.ts';
import { words } from '../state/words.ts';
import { Modal } from './Modal.tsx';

export function CopyBox({ text, onCopied }: { text: string; onCopied(): void }) {
  const w = words.value;
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => box.current?.select(), []);
  const take = (event: ClipboardEvent) => {
    // Copies the whole text, even if a stray click has changed the selection.
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
    closeDialog();
    onCopied();
  };
  // Over plain HTTP, as on a phone, this older call is the only one that a page has.
  const copyByTap = () => {
    box.current?.select();
    document.execCommand('copy');
  };
  return (
    <Modal title={w.copyBlocked}>
      <div class="body">
        {!onPhone && <p>{w.copyBlockedNote(`${MODIFIER}+C`)}</p>}
        <textarea
          ref={box}
          data-first
          readOnly
          rows={8}
          aria-label={w.textToCopy}
          value={text}
          onCopy={take}
        />
        {onPhone && (
          <div class="commands">
            <Button look="strong" onClick={copyByTap}>
              {w.copyText}
            </Button>
          </div>
        )}
      </div>
    </Modal>
  );
}
