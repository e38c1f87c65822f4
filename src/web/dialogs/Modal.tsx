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
      onPointerDown={({ target }) => target === element.current && closeDialog()}
    >
      <header>
        <h2 id="dialog-title" class="clip">
          {title}
        </h2>
        <CloseButton onClick={closeDialog} />
      </header>
      {children}
      <Toast />
    </dialog>
  );
}
