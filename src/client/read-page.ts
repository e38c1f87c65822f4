import type { Page } from '../core/session/message.ts';
import type { SentBody } from '../protocol/routes.ts';
import { type Api, Refusal } from './api.ts';

/** A page of a session's conversation. A hub of 0.2.0 has only the peek, which stands in for one. */
export async function pageFrom(
  api: Api,
  id: string,
  body: SentBody<'conversation'>,
): Promise<Page> {
  try {
    return await api.call('conversation', { id, body });
  } catch (error) {
    if (!(error instanceof Refusal && error.code === 'not-found')) throw error;
  }
  const peeked = await api.peek(id, body.unasked);
  const messages = peeked.messages.map((message, position) => {
    const kind = message.tool ? 'call' : message.from === 'user' ? 'prompt' : 'reply';
    return { ...message, position, kind } as const;
  });
  return { messages, earlier: null, later: null, hasLater: false, restarted: true, partial: true };
}
