import { useLayoutEffect } from 'preact/hooks';
import { AnswerDialog } from '../answer/AnswerDialog.tsx';
import { Toast } from '../parts/Toast.tsx';
import { PairingDialog } from '../phone/PairingDialog.tsx';
import { NewSession } from '../start/NewSession.tsx';
import { dialog, toast } from '../state/overlays.ts';
import { Confirm } from './Confirm.tsx';
import { CopyBox } from './CopyBox.tsx';
import { Directions } from './Directions.tsx';
import { Help } from './Help.tsx';
import { OneLine } from './OneLine.tsx';
import { Peek } from './Peek.tsx';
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
      return <Snooze session={shown.session} />;
    case 'rename':
    case 'link':
      return <OneLine session={shown.session} what={shown.kind === 'link' ? 'link' : 'alias'} />;
    case 'stop':
    case 'delete':
    case 'adopt':
      return <Confirm session={shown.session} deed={shown.kind} />;
    case 'answer':
      return <AnswerDialog key={shown.offer.id} {...shown} />;
    case 'pairing':
      return <PairingDialog />;
    case 'new':
      return <NewSession />;
    case 'peek':
      return <Peek session={shown.session} />;
    case 'directions':
      return <Directions {...shown} />;
    case 'copy':
      return <CopyBox {...shown} />;
  }
}
