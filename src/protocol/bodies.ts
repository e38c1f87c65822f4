// What a caller may send. Unlike a reply from another hub, a body with anything wrong is refused.

import * as v from 'valibot';
import { PLAIN_MARKINGS } from '../core/marks/marking.ts';
import { printable } from '../core/redact/clean.ts';
import { CHOICES, MOST_IMAGES, PROMPT_LENGTH, type StartRequest } from '../core/session/start.ts';
import { TITLE_LENGTH } from '../core/thresholds.ts';
import { END_OF_TIME, id, whole } from '../system/fields.ts';
import { laterMark } from './conversation.ts';
import { Grant } from './grant.ts';

/** Text that can be an argument of a program. */
export const argument = (longest: number) =>
  v.pipe(v.string(), v.maxLength(longest), v.regex(/^[^\0]*$/, 'Expected no NUL character'));
const ids = v.pipe(v.array(v.string()), v.nonEmpty());
const future = v.pipe(
  v.number(),
  v.integer(),
  v.maxValue(END_OF_TIME),
  v.check((time) => time > Date.now(), 'Expected a time in the future, in epoch ms'),
);
const alias = v.pipe(
  v.string(),
  v.maxLength(TITLE_LENGTH),
  v.transform((text) => printable(text)),
);
const flag = v.optional(v.boolean(), false);
/** The caller's process, whose terminal is the first to be asked for a window. */
const pid = v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(1)));
const words = v.pipe(v.string(), v.maxLength(PROMPT_LENGTH), v.trim());
const someWords = v.pipe(words, v.nonEmpty('Expected some text'));
// Not `v.record`, which would drop an argument named `constructor` from what the user is shown.
const input = v.custom<Record<string, unknown>>((value) => typeof value === 'object' && !!value);

const Start: v.GenericSchema<StartRequest> = v.object({
  agent: v.optional(v.pipe(v.string(), v.regex(/^[a-z]{1,20}$/))),
  prompt: argument(PROMPT_LENGTH),
  cwd: argument(4096),
  name: v.optional(
    v.pipe(
      argument(TITLE_LENGTH),
      v.transform((name) => printable(name)),
    ),
  ),
  profile: v.optional(v.string()),
  model: v.optional(argument(TITLE_LENGTH)),
  effort: v.optional(v.picklist(CHOICES.effort)),
  permissionMode: v.optional(v.picklist(CHOICES.permissionMode)),
  worktree: v.optional(v.boolean()),
  remote: v.optional(v.boolean()),
  terminal: v.optional(v.boolean()),
  pid,
  images: v.optional(v.pipe(v.array(v.object({ data: v.string() })), v.maxLength(MOST_IMAGES))),
});

export const BODIES = {
  Empty: v.object({}),
  Start,
  Mark: v.variant('action', [
    v.object({ ids, action: v.picklist(PLAIN_MARKINGS) }),
    v.object({ ids, action: v.literal('snooze'), until: v.union([future, v.literal('woken')]) }),
    v.object({ ids, action: v.literal('alias'), alias }),
    v.object({
      ids,
      action: v.literal('link'),
      url: v.pipe(v.string(), v.trim(), v.maxLength(2000)),
    }),
  ]),
  Search: v.object({
    query: v.string(),
    limit: v.optional(v.pipe(whole, v.minValue(1)), 50),
    /** A session's id, for each of its messages that has any of the words. */
    within: v.optional(v.pipe(v.string(), v.maxLength(1000))),
    /** Ask no other machine. */
    local: flag,
  }),
  Undo: v.object({ undo: v.string() }),
  Open: v.object({
    fromTerminal: flag,
    canRun: flag,
    noWindow: flag,
    from: v.optional(v.string()),
    pid,
  }),
  Restore: v.object({ ids: v.optional(ids), pid }),
  Peek: v.object({ unasked: flag }),
  Conversation: v.object({
    before: v.optional(whole),
    from: v.optional(whole),
    after: v.optional(laterMark),
    subagent: v.optional(id),
    unasked: flag,
  }),
  Answer: v.variant('action', [
    v.object({ action: v.literal('allow'), forSession: v.optional(v.boolean()) }),
    v.object({ action: v.literal('deny'), message: v.optional(words) }),
    v.object({ action: v.literal('choose'), answers: v.array(someWords) }),
    v.object({ action: v.literal('reply'), text: someWords }),
  ]),
  Send: v.object({ text: someWords }),
  Unqueue: v.object({ message: id }),
  Hold: v.object({
    id,
    sessionId: id,
    place: v.optional(v.number(), 0),
    call: v.optional(
      v.object({
        tool: v.string(),
        input,
        subagent: v.boolean(),
        grants: v.optional(v.array(Grant)),
      }),
    ),
  }),
  Claim: v.object({ id, taken: v.boolean(), sendsReceipt: v.optional(v.boolean()) }),
  Receipt: v.object({ id, entered: v.boolean() }),
};
