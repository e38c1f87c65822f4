import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Answer } from '../../core/session/request.ts';

export interface Form {
  /** Returns whether the session took it. `afterword` is added to the news that it did. */
  send(answer: Answer, afterword?: string): Promise<boolean>;
  trouble: string;
  /** An answer is on its way, or there is nothing left to answer. */
  isClosed: boolean;
  /** At the foot of the conversation, where the user has not asked for it. It takes no focus there. */
  isEmbedded?: boolean;
}

export function Buttons({
  form,
  children,
}: {
  form: Pick<Form, 'trouble'>;
  children: ComponentChildren;
}) {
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
export function useFirstFocus<Element extends HTMLElement>({
  isEmbedded,
}: Pick<Form, 'isEmbedded'> = {}) {
  const element = useRef<Element>(null);
  useLayoutEffect(() => {
    if (!isEmbedded) element.current?.focus({ preventScroll: true });
  }, []);
  return element;
}
