import { useLayoutEffect } from 'preact/hooks';
import { AnswerDialog } from '../answer/AnswerDialog.tsx';
import { MessageDialog } from '../answer/MessageDialog.tsx';
import { ChangesDialog } from '../changes/ChangesDialog.tsx';
import { Toast } from '../parts/Toast.tsx';
import { PairingDialog } from '../phone/PairingDialog.tsx';
import { RestoreDialog } from '../restore/RestoreDialog.tsx';
import { NewSession } from '../start/NewSession.tsx';
import { dialog, toast } from '../state/overlays.ts';
import { Confirm } from './Confirm.tsx';
import { CopyBox } from './CopyBox.tsx';
import { Directions } from './Directions.tsx';
import { Help } from './Help.tsx';
import { OneLine } from './OneLine.tsx';
import { Snooze } from './Snooze.tsx';

/** A modal dialog covers all else, so while one is open the toast is inside it. */
export function Dialogs() {
  const shown = dialog.value;
  useLayoutEffect(() => {
    if (shown) toast.value = undefined;
  }, [shown]);
  switch (shown?.kind) {
    case undefined:
      return <Toast />;
    case 'help':
      return <Help />;
    case 'snooze':
      return <Snooze sessions={shown.sessions} />;
    case 'message':
      return <MessageDialog message={shown.message} />;
    case 'rename':
    case 'link':
      return <OneLine session={shown.session} what={shown.kind === 'link' ? 'link' : 'alias'} />;
    case 'stop':
    case 'delete':
    case 'adopt':
      return <Confirm session={shown.session} jobAction={shown.kind} />;
    case 'answer':
      return <AnswerDialog key={shown.offer.id} {...shown} />;
    case 'changes':
      return <ChangesDialog session={shown.session} />;
    case 'pairing':
      return <PairingDialog />;
    case 'restore':
      return <RestoreDialog />;
    case 'new':
      return <NewSession />;
    case 'directions':
      return <Directions {...shown} />;
    case 'copy':
      return <CopyBox {...shown} />;
  }
}
