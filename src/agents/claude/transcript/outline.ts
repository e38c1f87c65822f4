// Tool results are most of a transcript's bytes, so a reader that wants no text skips parsing them.
import type { Json } from '../../../system/json-lines/json.ts';

const HEAD = 640;
/** The head has to hold this much of the result, to tell a refusal. */
const OPENING = 60;
const RESULT =
  /"message":\{"role":"user","content":\[\{(?:"tool_use_id":"([\w-]+)",)?"type":"tool_result"(?:,"tool_use_id":"([\w-]+)")?/;
/** A refusal, a teammate's start, or a record that only holds a copy of a result. */
const NEEDS_PARSING =
  /"is_error":true|doesn't want|Permission |Spawned succ|"data":|"attachment":|"api-request/;
const TIMESTAMP = Buffer.from('"timestamp":"');
/** A record's id is written within this many bytes of its time. */
const NEAR = 96;

/**
 * A long result's record with only its ids and time, or undefined if the line has to be parsed.
 * All that it looks for is ASCII. A quote inside text is escaped, so text can't pass for it.
 */
export function outlineOfResult(bytes: Buffer): Json | undefined {
  if (bytes.length < 2 * HEAD) return undefined;
  const head = bytes.toString('latin1', 0, HEAD);
  const match = RESULT.exec(head);
  const callId = match?.[1] ?? match?.[2];
  if (!match || !callId || match.index + match[0].length + OPENING > HEAD) return undefined;
  const dated = NEEDS_PARSING.test(head) ? -1 : bytes.indexOf(TIMESTAMP);
  if (dated < 0) return undefined;
  const near = bytes.toString('latin1', Math.max(0, dated - NEAR), dated + NEAR);
  const uuid = /"uuid":"([\w-]+)"/.exec(near)?.[1];
  if (!uuid) return undefined;
  return {
    type: 'user',
    uuid,
    timestamp: /"timestamp":"([^"]*)/.exec(near)?.[1],
    isSidechain: head.includes('"isSidechain":true'),
    message: { content: [{ type: 'tool_result', tool_use_id: callId }] },
  };
}
