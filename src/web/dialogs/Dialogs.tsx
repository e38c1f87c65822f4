import { useLayoutEffect } from 'preact/hooks';
import { Toast } from '../parts/Toast.tsx';
import { dialog, toast } from '../state/overlays.ts';
import { CopyBox } from './CopyBox.tsx';
import { Directions } from './Directions.tsx';
import { Help } from './Help.tsx';
import { Peek } from './Peek.tsx';
import { Rename } from './Rename.tsx';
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
      return <Rename session={shown.session} />;
    case 'peek':
      return <Peek session={shown.session} />;
    case 'directions':
      return <Directions {...shown} />;
    case 'copy':
      return <CopyBox {...shown} />;
  }
}
