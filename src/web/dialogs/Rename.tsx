import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Session } from '../../core/session.ts';
import { TITLE_LENGTH } from '../../core/thresholds.ts';
import { mark } from '../commands/mark.ts';
import { Button } from '../parts/Button.tsx';
import { closeDialog } from '../state/overlays.ts';
import { words } from '../state/words.ts';
import { Modal } from './Modal.tsx';

export function Rename({ session }: { session: Session }) {
  const w = words.value;
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.select(), []);
  // The dialog stays until the hub has the name, so that a failure doesn't lose what was typed.
  const save = async (event: Event) => {
    event.preventDefault();
    if (await mark([session], { action: 'alias', alias: input.current?.value ?? '' }))
      closeDialog();
  };
  return (
    <Modal title={w.action.rename}>
      <form class="body" onSubmit={save}>
        <label class="field">
          {w.alias}
          <input
            ref={input}
            type="text"
            data-first
            autocomplete="off"
            maxLength={TITLE_LENGTH}
            placeholder={session.alias ? undefined : session.title}
            defaultValue={session.alias ?? ''}
          />
        </label>
        <p class="note">{w.aliasNote}</p>
        <div class="commands">
          <Button look="strong" type="submit">
            {w.save}
          </Button>
        </div>
      </form>
    </Modal>
  );
}
