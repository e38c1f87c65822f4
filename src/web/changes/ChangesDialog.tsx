import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Session } from '../../core/session/session.ts';
import { dotted } from '../../text/phrases.ts';
import { Modal } from '../dialogs/Modal.tsx';
import { byId, link } from '../state/board.ts';
import { words } from '../state/words.ts';
import type { Changes } from './Changes.tsx';

const loaded = signal<typeof Changes>();

/** Its body is loaded on demand, so that the board doesn't pay for the diff library. */
export function ChangesDialog(props: { session: Session }) {
  const session = byId.value.get(props.session.id) ?? props.session;
  const Body = loaded.value;
  useEffect(() => {
    import('./Changes.tsx').then(({ Changes }) => (loaded.value = Changes)).catch(() => {});
  }, [link.value]);
  return (
    <Modal title={dotted(session.title, session.host)} wide>
      {Body ? <Body session={session} /> : <p class="body note">{words.value.reading}</p>}
    </Modal>
  );
}
