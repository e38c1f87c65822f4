import type { Offer } from '../../core/session/request.ts';
import type { Session } from '../../core/session/session.ts';
import { Modal } from '../dialogs/Modal.tsx';
import { closeDialog } from '../state/overlays.ts';
import { AnswerForm } from './AnswerForm.tsx';

export function AnswerDialog({ session, offer }: { session: Session; offer: Offer }) {
  return (
    <Modal title={session.title} wide>
      <AnswerForm session={session} offer={offer} onAnswered={closeDialog} />
    </Modal>
  );
}
