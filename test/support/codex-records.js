// Rollouts in the shapes that Codex writes. Each step is a list of `[type, payload]`.
import { randomUUID } from 'node:crypto';
import { appendFileSync, writeFileSync } from 'node:fs';

const event = (payload) => ['event_msg', payload];
const item = (fields) => event({ type: 'item_completed', item: fields });
const said = (text) => [{ type: 'text', text }];
const call = (name, input) => [
  [
    'response_item',
    { type: 'function_call', name, call_id: randomUUID(), arguments: JSON.stringify(input) },
  ],
];
const started = event({ type: 'task_started', model_context_window: 258_400 });

export const prompt = (text) => [started, item({ type: 'UserMessage', content: said(text) })];
export const reply = (text) => [
  item({ type: 'AgentMessage', content: said(text), phase: 'final_answer' }),
  event({ type: 'task_complete' }),
];
/** A turn as versions up to 0.135 record it. */
export const oldTurn = (asked, answered) => [
  started,
  event({ type: 'user_message', message: asked }),
  event({ type: 'agent_message', message: answered }),
  event({ type: 'task_complete' }),
];
export const command = (cmd) => call('exec_command', { cmd });
export const question = (words) => call('request_user_input', { questions: [{ question: words }] });
export const failure = (code) => [
  event({ type: 'task_complete', error: { codex_error_info: code } }),
];
export const edit = (path, content) => [
  item({
    type: 'FileChange',
    id: `exec-${randomUUID()}`,
    changes: { [path]: { type: 'add', content } },
  }),
];
/** An edit through the patch tool: the call, and then the change that it made. */
export function patched(path, line, id = randomUUID()) {
  const input = `*** Begin Patch\n*** Add File: ${path}\n+${line}\n*** End Patch\n`;
  return [
    ['response_item', { type: 'custom_tool_call', name: 'apply_patch', call_id: id, input }],
    item({ type: 'FileChange', id, changes: { [path]: { type: 'add', content: `${line}\n` } } }),
  ];
}

/** One reply's input, half of it cached, and the thread's total with it. */
export function tokens(last, total) {
  const usage = (count) => ({
    input_tokens: count,
    cached_input_tokens: count / 2,
    output_tokens: 0,
    total_tokens: count,
  });
  const info = { last_token_usage: usage(last), total_token_usage: usage(total) };
  return [event({ type: 'token_count', info })];
}

/** `meta` adds to its first record. */
export function stage(
  home,
  steps,
  { at = Date.now() - 5000, thread = randomUUID(), ...meta } = {},
) {
  const lines = (some, time) =>
    some
      .flat()
      .map(([type, payload]) => `${JSON.stringify({ timestamp: new Date(time), type, payload })}\n`)
      .join('');
  const head = [
    ['session_meta', { id: thread, cwd: '/work/shop', cli_version: '0.177.3', ...meta }],
  ];
  const name = `.codex/sessions/2026/06/10/rollout-2026-06-10T12-00-00-${thread}.jsonl`;
  const path = home.write(name, lines([head, ...steps], at));
  return {
    id: `codex.${thread}`,
    thread,
    path,
    append: (...more) => appendFileSync(path, lines(more, Date.now())),
    rewrite: (...anew) => writeFileSync(path, lines([head, ...anew], Date.now())),
    /** Has a process hold its lock, as Codex does. It needs Linux's `flock`. */
    open: () =>
      home.spawn('flock', [
        '--no-fork',
        home.write(`.codex/thread-writer-locks/${thread}.lock`, ''),
        'cat',
      ]),
  };
}
