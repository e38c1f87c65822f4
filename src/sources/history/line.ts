// Parses no more of a transcript's line than history needs, since parsing is most of an index's time.
import { isObject, type Json } from '../transcript/json.ts';
import { parseLine } from '../transcript/records.ts';

export interface Line {
  /** Its text is garbled wherever that is not ASCII, and a long result is left out altogether. */
  record: Json;
  /** The whole record, parsed again. */
  exact(): Json;
}

const HEAD = 640;
/** The head has to hold this much of the result, to tell a refusal. */
const OPENING = 60;
const RESULT =
  /"message":\{"role":"user","content":\[\{(?:"tool_use_id":"([\w-]+)",)?"type":"tool_result"(?:,"tool_use_id":"([\w-]+)")?/;
/** A refusal, or a record that only holds a copy of a result. */
const NEEDS_PARSING = /"is_error":true|doesn't want|Permission |"data":|"attachment":|"api-request/;
const TIMESTAMP = Buffer.from('"timestamp":"');
const ISO_LENGTH = '2026-01-01T00:00:00.000Z'.length;

/** None for what is not a record. Unless the line `isWhole`, only parsing can tell that. */
export function lineOf(bytes: Buffer, isWhole: boolean): Line | undefined {
  const record = (isWhole && outlineOfResult(bytes)) || parseAsLatin1(bytes);
  return record && { record, exact: () => parseLine(bytes) ?? record };
}

/** JSON's structure is ASCII, and decoding text that is then dropped takes a quarter longer. */
function parseAsLatin1(bytes: Buffer): Json | undefined {
  try {
    const record: unknown = JSON.parse(bytes.toString('latin1'));
    return isObject(record) ? record : undefined;
  } catch {
    return undefined;
  }
}

/** Tools' results are most of the bytes. A quote inside text is escaped, so text can't pass for these. */
function outlineOfResult(bytes: Buffer): Json | undefined {
  if (bytes.length < 2 * HEAD) return undefined;
  const head = bytes.toString('latin1', 0, HEAD);
  const match = RESULT.exec(head);
  const callId = match?.[1] ?? match?.[2];
  if (!match || !callId || match.index + match[0].length + OPENING > HEAD) return undefined;
  const dated = NEEDS_PARSING.test(head) ? -1 : bytes.indexOf(TIMESTAMP);
  if (dated < 0) return undefined;
  const from = dated + TIMESTAMP.length;
  return {
    type: 'user',
    timestamp: bytes.toString('latin1', from, from + ISO_LENGTH),
    isSidechain: head.includes('"isSidechain":true'),
    message: { content: [{ type: 'tool_result', tool_use_id: callId }] },
  };
}
