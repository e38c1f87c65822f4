// The replies that a hub reads from another, with that machine's ids and times made this one's.

import * as v from 'valibot';
import { readable } from '../core/redact/clean.ts';
import { LINE_LENGTH } from '../core/thresholds.ts';
import { flag, maybe, id as plainId, shown } from '../system/fields.ts';
import { boardSchema } from './board.ts';
import { conversationSchemas } from './conversation.ts';
import { Hunks, SessionDiff } from './diff.ts';
import { idFrom, instant, type Origin, orNull, tally, words } from './fields.ts';
import { Grant } from './grant.ts';
import { type Session, sessionSchema } from './session.ts';

const MOST_PARTS = 200;

/** The user approves what they see, so a request is taken whole or not at all. */
const whole = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.pipe(
    v.custom<unknown[]>((items) => Array.isArray(items) && items.length <= MOST_PARTS),
    v.array(schema),
  );
/** One of a tool's arguments, in full. */
const Field = v.object({ name: shown, text: shown });
const Question = v.object({
  question: shown,
  multiSelect: flag,
  options: whole(v.object({ label: shown, description: shown })),
});
const Asking = v.variant('kind', [
  v.object({
    kind: v.literal('permission'),
    tool: words(),
    subagent: flag,
    fields: whole(Field),
    /** For an edit: its diff, which a surface shows in place of the fields that it `replaces`. */
    diff: maybe(v.object({ replaces: whole(shown), hunks: Hunks })),
    /** What `forSession` would allow as well. Absent where that is not on offer. */
    grants: maybe(whole(Grant)),
  }),
  v.object({ kind: v.literal('question'), questions: v.pipe(whole(Question), v.nonEmpty()) }),
  v.object({ kind: v.literal('plan'), plan: shown }),
  // An idle session is open to a new prompt.
  v.object({ kind: v.literal('reply') }),
]);

/** Open's reply from another hub. Only a tmux pane's number is kept of its command, and no link. */
const Opened = v.object({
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

export const Refused = v.object({
  error: v.pipe(v.string(), v.regex(/^[a-z-]{1,40}$/)),
  detail: maybe(words(LINE_LENGTH)),
  field: maybe(plainId),
});

export function replySchemas(origin: Origin) {
  const id = idFrom(origin);
  return {
    Board: boardSchema(origin),
    Session: sessionSchema(origin) as v.GenericSchema<unknown, Session>,
    Done: v.object({}),
    Peer: v.object({ id: plainId, now: instant, phones: v.optional(v.boolean(), false) }),
    /** `undo` is the token that takes the marking back. */
    Marked: v.object({ count: tally, undo: plainId }),
    /** `id` is null if the agent has not recorded the job yet, and `jobId` for a session in a terminal. */
    Started: v.object({ jobId: v.nullable(plainId), id: orNull(id) }),
    ...conversationSchemas(origin),
    Sent: v.object({ queued: flag }),
    Queue: v.object({
      messages: whole(v.object({ id: plainId, text: v.pipe(v.string(), v.transform(readable)) })),
    }),
    Request: v.intersect([Asking, v.object({ id })]),
    Opened,
    SessionDiff,
  };
}

type Schemas = ReturnType<typeof replySchemas>;
export type Replies = { [Name in keyof Schemas]: v.InferOutput<Schemas[Name]> };
export type Marked = Replies['Marked'];
export type Started = Replies['Started'];
export type Page = Replies['Page'];
export type Message = Page['messages'][number];
/** As a peek and `show --json` give it. */
export type PlainMessage = Replies['Peeked']['messages'][number];
export type Request = Replies['Request'];
export type Asking = v.InferOutput<typeof Asking>;
export type Question = v.InferOutput<typeof Question>;
export type Field = v.InferOutput<typeof Field>;
