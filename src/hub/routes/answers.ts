import type { Answers } from '../messages/answers.ts';
import { asRejection, FieldRejection, Rejection } from '../server/rejection.ts';
import { serve } from '../server/serve.ts';
import { Attempts, attemptOf } from '../start/attempts.ts';

/** Claude Code lets no plugin submit one, and would refuse it only after we had said yes. */
export function refuseCommand(text: string): void {
  if (text.startsWith('/')) throw new FieldRejection('no-slash', 'text');
}

/** Without `--allow-answers` there are no `requests`, and both routes say so. */
export function answerRoutes(requests?: Answers) {
  const attempts = new Attempts<void>('wait');
  const open = () => {
    if (!requests) throw new Rejection(403, 'answers-off');
    return requests;
  };
  return serve({
    request: ({ id }) => open().find(id),
    async answer({ id, body, context }) {
      const answer = await body();
      if (answer.action === 'reply') refuseCommand(answer.text);
      // After the turn that a reply began, the session takes replies under another id.
      const sent = answer.action === 'reply' ? answer : { id, ...answer };
      await attempts.once(attemptOf(context), sent, () => open().answer(id, answer));
    },
  }).onError(asRejection);
}
