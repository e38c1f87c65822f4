// A session's conversation, as a hub gives it. It is read on request and never kept.
import * as v from 'valibot';
import { MOST_EDITS, shownEdits, shownOutput, shownText } from '../core/conversation/messages.ts';
import { readable } from '../core/redact/clean.ts';
import { flag, id, maybe, whole } from '../system/fields.ts';
import { type Origin, oneOf, orNull, some, timeFrom, words } from './fields.ts';

const MOST = { inPeek: 100, inPage: 1000 };

export const laterMark = v.pipe(v.string(), v.regex(/^\d{1,16}-\d{1,16}$/));

const output = maybe(v.pipe(v.string(), v.transform(shownOutput)));
const Replacement = v.object({
  before: v.string(),
  after: v.string(),
  beforeLine: maybe(whole),
  afterLine: maybe(whole),
});

export function conversationSchemas(origin: Origin) {
  const PlainMessage = v.object({
    from: oneOf('user', 'claude'),
    at: orNull(timeFrom(origin)),
    /** Set for a tool call, whose `text` is then its command, file, question or plan. */
    tool: maybe(words()),
    text: v.pipe(v.string(), v.transform(readable)),
  });
  const Message = v.object({
    ...PlainMessage.entries,
    text: v.pipe(v.string(), v.transform(shownText)),
    // biome-ignore format: a list
    kind: oneOf('prompt', 'reply', 'call', 'result', 'command', 'notice', 'compaction', 'interrupt', 'failure'),
    /** The `offset` of its record, which holds for as long as the conversation is only added to. */
    position: whole,
    images: maybe(whole),
    /** Joins a result to its call. */
    callId: maybe(words()),
    asks: maybe(oneOf('question', 'plan')),
    /** What a call was given, beyond its `text`. */
    input: output,
    output,
    outcome: maybe(oneOf('done', 'failed', 'denied')),
    edits: maybe(
      v.pipe(
        some(Replacement, MOST_EDITS),
        v.transform((edits) => shownEdits(edits)),
      ),
    ),
    /** The type of subagent that a call starts. Its result has the id by which to read that one. */
    subagent: maybe(words()),
    subagentId: maybe(id),
  });
  return {
    Peeked: v.object({ messages: some(PlainMessage, MOST.inPeek) }),
    Page: v.object({
      /** Oldest first. */
      messages: some(Message, MOST.inPage),
      /** The `before` of the page before, and null at the start. */
      earlier: orNull(whole),
      /** The `after` of what follows, now or in time. */
      later: orNull(laterMark),
      hasLater: flag,
      /** It doesn't join on to what the caller has, and takes its place. */
      restarted: flag,
      /** Its hub has only the peek, so these are the last few messages and no more. */
      partial: flag,
    }),
  };
}
