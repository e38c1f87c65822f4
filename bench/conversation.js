// Made-up transcripts with the mix of records that real ones have, and their sizes: a short reply
// takes over 1 KB, and about a third of the lines are bookkeeping.
import { randomBytes, randomUUID } from 'node:crypto';
import { call, prompt, record, reply, result, system, title } from '../test/support/records.js';
import { between, logNormal, pick } from './random.js';

const WORDS = 'order basket price stock refund cache index route token queue'.split(' ');
const PROSE = 'The total is rounded before tax is added — so "2 × 0.105" comes out a cent short. ';
const CODE =
  "export function total(items) {\n\treturn items.map((i) => i.price * i['count']);\n}\n";
/** Said in about one turn in 5,000. */
export const RARE_WORD = 'Idempotency';
const SKILLS = '- review: Reads a pull request and says what could go wrong with it.\n';
/** What a reply carries beside its text and its token counts. */
const BOOKKEEPING = {
  type: 'message',
  stop_sequence: null,
  stop_details: null,
  context_management: null,
  diagnostics: {
    cache_miss_reason: null,
    server_tool_use: { web_search_requests: 0, web_fetch_requests: 0 },
  },
  iterations: [
    {
      type: 'message',
      service_tier: 'standard',
      speed: 'standard',
      inference_geo: 'not_available',
      cache_creation: { ephemeral_1h_input_tokens: 0, ephemeral_5m_input_tokens: 0 },
    },
  ],
};
/** Seconds pass between records. This is generous, so that none is dated after the session's end. */
export const MS_PER_BYTE = 5;

const fill = (sample, length) => sample.repeat(length / sample.length + 1).slice(0, length);

/**
 * About `bytes` of whole turns, ending no later than `endsAt`, and the lines that their prompts
 * add to Claude's `history.jsonl`.
 */
export function conversation(random, { id, cwd, bytes, endsAt, parentUuid = null }) {
  const lines = [];
  let prompts = '';
  let size = 0;
  const now = () => endsAt - Math.max(0, bytes - size) * MS_PER_BYTE;
  const add = (record) => {
    const place = record.uuid && { parentUuid, cwd, userType: 'external' };
    const requestId = record.message?.id && `req_${record.message.id.slice(-24)}`;
    const line = `${JSON.stringify({ ...record, ...place, requestId, sessionId: id })}\n`;
    parentUuid = record.uuid ?? parentUuid;
    size += Buffer.byteLength(line);
    lines.push(line);
  };
  const text = (sample, median) =>
    fill(sample, Math.min(logNormal(random, median, 1.1), 50_000, Math.max(200, bytes - size) / 2));
  const usage = () => ({ tokens: 20_000 + (Math.round(size / 8) % 700_000), message: BOOKKEEPING });
  const attach = (type, content) =>
    add(record('attachment', now(), { attachment: { type, content } }));
  const name = `Mend the ${pick(random, WORDS)} ${pick(random, WORDS)}`;

  const useTool = () => {
    const callId = `toolu_${randomUUID()}`;
    const message = { ...usage(), id: `msg_${randomUUID()}` };
    const file_path = `${cwd}/src/${pick(random, WORDS)}.ts`;
    const [tool, input, output] = pick(random, [
      () => ['Read', { file_path }, text(CODE, 2500)],
      () => ['Grep', { pattern: pick(random, WORDS) }, text(CODE, 500)],
      () => ['Bash', { command: 'npm test', description: 'Run the tests' }, text(PROSE, 700)],
      () => ['Edit', { file_path, old_string: text(CODE, 300), new_string: text(CODE, 400) }, 'ok'],
    ])();
    const signature = randomBytes(600).toString('base64');
    const thought = { content: [{ type: 'thinking', thinking: text(PROSE, 100), signature }] };
    const going = { ...BOOKKEEPING, ...(random() < 0.5 && thought), stop_reason: 'tool_use' };
    add(reply(now(), text(PROSE, 150), { ...message, message: going }));
    add(call(now(), tool, input, { ...message, callId }));
    // Claude Code stores a result twice: for the model, and for its own display.
    add(result(now(), callId, output, { toolUseResult: { content: output } }));
  };

  for (let turn = 0; size < bytes; turn += 1) {
    const words = text(PROSE, 150) + (random() < 0.0002 ? ` ${RARE_WORD}` : '');
    add({ type: 'permission-mode', permissionMode: 'default' });
    add({ type: 'file-history-snapshot', messageId: randomUUID(), snapshot: {} });
    add(prompt(now(), words, { permissionMode: 'default' }));
    const typed = {
      display: words,
      pastedContents: {},
      timestamp: Math.round(now()),
      project: cwd,
      sessionId: id,
    };
    prompts += `${JSON.stringify(typed)}\n`;
    if (turn === 0) attach('skill_listing', fill(SKILLS, Math.min(6000, bytes / 2)));
    else attach('task_reminder', []);
    add(title(name));
    for (let left = between(random, 0, 12); left >= 1 && size < bytes; left -= 1) useTool();
    add(reply(now(), text(PROSE, 600), usage()));
    add(system(now(), 'turn_duration', { durationMs: 30_000 }));
    add({ type: 'last-prompt', lastPrompt: words.slice(0, 200) });
  }
  return { transcript: lines.join(''), prompts, lastId: parentUuid };
}
