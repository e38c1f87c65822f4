import { Hono } from 'hono';
import * as v from 'valibot';
import { LARGEST_REQUEST } from '../../client/plugin-protocol.ts';
import { PROMPT_LENGTH } from '../../core/start.ts';
import { bodyOf, FieldRejection, limitedTo, Rejection } from '../rejection.ts';
import type { Requests } from '../requests.ts';

const words = v.pipe(v.string(), v.maxLength(PROMPT_LENGTH), v.trim());
const someWords = v.pipe(words, v.nonEmpty('Expected some text'));
export const AnswerBody = v.variant('action', [
  v.object({ action: v.literal('allow') }),
  v.object({ action: v.literal('deny'), message: v.optional(words) }),
  v.object({ action: v.literal('choose'), answers: v.array(someWords) }),
  v.object({ action: v.literal('reply'), text: someWords }),
]);

/** Without `--allow-answers` there are no `requests`, and both routes say so. */
export function answerRoutes(requests?: Requests): Hono {
  const open = () => {
    if (!requests) throw new Rejection(403, 'answers-off');
    return requests;
  };
  return new Hono()
    .get('/requests/:id', (context) => context.json(open().find(context.req.param('id'))))
    .post('/requests/:id/answer', limitedTo(LARGEST_REQUEST), async (context) => {
      const answer = await bodyOf(context, AnswerBody);
      // Claude Code lets no plugin submit one, and would refuse it only after we had said yes.
      if (answer.action === 'reply' && answer.text.startsWith('/')) {
        throw new FieldRejection('no-slash', 'text');
      }
      await open().answer(context.req.param('id'), answer);
      return context.json({});
    });
}
