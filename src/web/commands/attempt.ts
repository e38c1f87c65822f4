import { Refusal } from '../../client/api.ts';
import { refusalOf } from '../../text/action-phrases.ts';
import { say } from '../state/overlays.ts';
import { words } from '../state/words.ts';

export function explain(error: unknown): string {
  const w = words.value;
  if (!(error instanceof Refusal)) return w.unreachable;
  return error.status === 401 ? w.locked : refusalOf(w, error);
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
