import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Session } from '../../core/session/session.ts';
import { TITLE_LENGTH } from '../../core/thresholds.ts';
import { commands } from '../commands/surface.ts';
import { Button } from '../parts/Button.tsx';
import { closeDialog } from '../state/overlays.ts';
import { words } from '../state/words.ts';
import { Modal } from './Modal.tsx';

/** The dialog for the two marks that are a line of text: an alias, and a linked pull request. */
export function OneLine({ session, what }: { session: Session; what: 'alias' | 'link' }) {
  const w = words.value;
  const isAlias = what === 'alias';
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.select(), []);
  // The dialog stays until the hub has the text, so that a failure doesn't lose what was typed.
  const save = async (event: Event) => {
    event.preventDefault();
    const text = input.current?.value ?? '';
    await commands.attempt(commands.saveText(session, what, text).then(closeDialog));
  };
  return (
    <Modal title={isAlias ? w.action.rename : w.action.link}>
      <form class="body" onSubmit={save}>
        <label class="field">
          {w[what]}
          <input
            ref={input}
            type="text"
            data-first
            autocomplete="off"
            maxLength={isAlias ? TITLE_LENGTH : undefined}
            placeholder={isAlias && !session.alias ? session.title : undefined}
            defaultValue={(isAlias ? session.alias : session.linkedPr) ?? ''}
          />
        </label>
        <p class="note">{isAlias ? w.aliasNote : w.linkNote}</p>
        <div class="commands">
          <Button look="strong" type="submit">
            {w.save}
          </Button>
        </div>
      </form>
    </Modal>
  );
}
