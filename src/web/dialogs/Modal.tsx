import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CloseButton } from '../parts/Button.tsx';
import { Toast } from '../parts/Toast.tsx';
import { afterRender, restoreFocus } from '../state/focus.ts';
import { closeDialog } from '../state/overlays.ts';

interface Props {
  title: string;
  wide?: boolean;
  onKeyDown?(event: KeyboardEvent): void;
  children: ComponentChildren;
}

/** The browser traps the focus, and gives it back. It starts on the element with `data-first`. */
export function Modal({ title, wide = false, onKeyDown, children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  const isPressedOutside = useRef(false);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-first]')?.focus();
    return () => {
      dialog?.close();
      afterRender(restoreFocus);
    };
  }, []);
  return (
    <dialog
      ref={element}
      aria-labelledby="dialog-title"
      data-wide={wide}
      onCancel={closeDialog}
      onKeyDown={onKeyDown}
      // Closing on the press would hand its click to what lies beneath. A selection that is
      // dragged out of the dialog ends in a click too, so the press has to be outside as well.
      onPointerDown={(event) => (isPressedOutside.current = isOutside(event))}
      onClick={(event) => isPressedOutside.current && isOutside(event) && closeDialog()}
    >
      <header>
        <h2 id="dialog-title" class="clip" title={title}>
          {title}
        </h2>
        <CloseButton onClick={closeDialog} />
      </header>
      {children}
      <Toast />
    </dialog>
  );
}

/** The backdrop's events have the dialog for their target, and so have those of its own padding. */
function isOutside({ target, currentTarget, clientX: x, clientY: y }: MouseEvent): boolean {
  if (target !== currentTarget) return false;
  const { left, right, top, bottom } = (target as Element).getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom;
}
