// What another machine's hub may answer to each call.
import * as v from 'valibot';
import { readable } from '../../core/clean.ts';
import { LINE_LENGTH } from '../../core/thresholds.ts';
import { flag, maybe, shown } from '../fields.ts';
import { instant, orNull, plainId, shiftedBy, some, tally, words } from './fields.ts';

const MOST_MESSAGES = 100;
const MOST_PARTS = 200;

export const Peer = v.object({ id: plainId, now: instant, phones: v.optional(v.boolean(), false) });
export const Marked = v.object({ count: tally, undo: plainId });
export const Done = v.object({});
export const Adopted = v.object({ jobId: plainId, id: orNull(plainId) });

export const Refused = v.object({
  error: v.pipe(v.string(), v.regex(/^[a-z-]{1,40}$/)),
  detail: maybe(words(LINE_LENGTH)),
  field: maybe(plainId),
});

export const peekedWith = (shift: number) =>
  v.object({
    messages: some(
      v.object({
        from: v.picklist(['user', 'claude']),
        at: orNull(shiftedBy(shift)),
        tool: maybe(words()),
        text: v.pipe(v.string(), v.transform(readable)),
      }),
      MOST_MESSAGES,
    ),
  });

/** The user approves what they see, so a request is taken whole or not at all. */
const whole = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.pipe(
    v.custom<unknown[]>((items) => Array.isArray(items) && items.length <= MOST_PARTS),
    v.array(schema),
  );
const Question = v.object({
  question: shown,
  multiSelect: flag,
  options: whole(v.object({ label: shown, description: shown })),
});
export const Asked = v.variant('kind', [
  v.object({
    kind: v.literal('permission'),
    tool: words(),
    subagent: flag,
    fields: whole(v.object({ name: shown, text: shown })),
  }),
  v.object({ kind: v.literal('question'), questions: v.pipe(whole(Question), v.nonEmpty()) }),
  v.object({ kind: v.literal('plan'), plan: shown }),
  v.object({ kind: v.literal('reply') }),
]);

/** Of the command that it offers, only a tmux pane's number is kept. Its link is not read at all. */
export const Opened = v.object({
  outcome: v.string(),
  detour: maybe(v.string()),
  place: v.fallback(
    v.object({ app: maybe(words()), tmux: maybe(words()), tty: maybe(words()) }),
    {},
  ),
  command: maybe(
    v.pipe(
      v.string(),
      v.transform((line) => /^tmux attach -t (%\d{1,9})$/.exec(line)?.[1]),
    ),
  ),
});
