import { Refusal } from '../../client/api.ts';
import { say } from '../state/overlays.ts';
import { words } from '../state/words.ts';

export function explain(error: unknown): string {
  const { refused, cannot, locked } = words.value;
  if (!(error instanceof Refusal)) return refused.unreachable;
  if (error.status === 401) return locked;
  if (error.code === 'no-such-session') return refused.gone;
  if (error.code === 'nothing-to-undo') return cannot.undo;
  const cause = error.detail ?? error.message;
  return error.code === 'not-saved' ? refused.notSaved(cause) : refused.other(cause);
}

/** The hub's answer or, once the user has been told why there is none, undefined. */
export async function attempt<Answer>(call: Promise<Answer>): Promise<Answer | undefined> {
  try {
    return await call;
  } catch (error) {
    say(explain(error));
    return undefined;
  }
}
