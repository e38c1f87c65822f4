// What was typed in a dialog and not sent. It is in memory alone, like all conversation text.
import { type Signal, signal } from '@preact/signals';

/** Gives a function that returns the same signal for the same id. */
export function draftsOf<Value>(empty: Value): (id: string) => Signal<Value> {
  const drafts = new Map<string, Signal<Value>>();
  return (id) => {
    const draft = drafts.get(id) ?? signal(empty);
    drafts.set(id, draft);
    return draft;
  };
}

/** By session, since a reply is still wanted after the session has run another turn. */
export const replyDraft = draftsOf('');
