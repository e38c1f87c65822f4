import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Answer } from '../../core/request.ts';

export interface Form {
  send(answer: Answer): void;
  trouble: string;
  /** An answer is on its way, or there is nothing left to answer. */
  isClosed: boolean;
}

export function Buttons({ form, children }: { form: Form; children: ComponentChildren }) {
  return (
    <>
      <p class="failure" role="alert">
        {form.trouble}
      </p>
      <div class="commands">{children}</div>
    </>
  );
}

/** The request arrives after the dialog has opened, and so after that has placed the focus. */
export function useFirstFocus<Element extends HTMLElement>() {
  const element = useRef<Element>(null);
  useLayoutEffect(() => element.current?.focus({ preventScroll: true }), []);
  return element;
}
