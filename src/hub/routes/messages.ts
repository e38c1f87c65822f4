import type { Outbox } from '../messages/outbox.ts';
import { asRejection, Rejection } from '../server/rejection.ts';
import { serve } from '../server/serve.ts';
import { Attempts, attemptOf } from '../start/attempts.ts';
import { refuseCommand } from './answers.ts';

/** Without `--allow-answers` nothing is sent, but the news of an unsent reply can be dismissed. */
export function messageRoutes(outbox: Outbox, takesAnswers: boolean) {
  const attempts = new Attempts<boolean>('wait');
  return serve({
    async send({ id, body, context }) {
      if (!takesAnswers) throw new Rejection(403, 'answers-off');
      const { text } = await body();
      refuseCommand(text);
      const sent = await attempts.once(attemptOf(context), { id, text }, () =>
        outbox.send(id, text),
      );
      return { queued: sent.outcome };
    },
    queue: ({ id }) => ({ messages: outbox.textsOf(id) }),
    unqueue: async ({ id, body }) => outbox.cancel(id, (await body()).message),
  }).onError(asRejection);
}
