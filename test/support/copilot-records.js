// Event logs in the shapes that Copilot CLI writes. Each step is a list of `[type, data]`.
import { randomUUID } from 'node:crypto';
import { appendFileSync, writeFileSync } from 'node:fs';

function call(toolName, input, toolCallId = randomUUID()) {
  return [
    ['assistant.message', { content: '', toolRequests: [{ toolCallId }] }],
    ['tool.execution_start', { toolCallId, toolName, arguments: input }],
  ];
}

export const prompt = (content) => [
  ['user.message', { content }],
  ['assistant.turn_start', {}],
];
export const reply = (content) => [['assistant.message', { content, toolRequests: [] }]];
export const command = (line) => call('bash', { command: line });
export const question = (message) => call('ask_user', { message });
export const failure = (statusCode) => [
  ['session.error', { errorType: statusCode === 429 ? 'rate_limit' : 'query', statusCode }],
];
export function edit(path, text, toolCallId = randomUUID()) {
  const done = ['tool.execution_complete', { toolCallId, success: true }];
  return [...call('create', { path, file_text: text }, toolCallId), done];
}
export const tokens = (inputTokens) => [['session.usage_record', { usage: { inputTokens } }]];
/** An exit in a version that has no record of each request. */
export const oldExit = (inputTokens) => [
  ['session.shutdown', { sessionStartTime: 1, modelMetrics: { gpt: { usage: { inputTokens } } } }],
];

/** `workspace` adds to the fields of its `workspace.yaml`. */
export function stage(home, steps, { cwd = '/work/shop', ...workspace } = {}) {
  const session = randomUUID();
  const folder = `.copilot/session-state/${session}`;
  const lines = (some, time) =>
    some
      .flat()
      .map(([type, data]) => ({ type, data, id: randomUUID(), timestamp: new Date(time) }))
      .map((record) => `${JSON.stringify(record)}\n`)
      .join('');
  const head = [['session.start', { copilotVersion: '1.0.102', context: { cwd } }]];
  const path = home.write(`${folder}/events.jsonl`, lines([head, ...steps], Date.now() - 5000));
  const fields = Object.entries({ cwd, ...workspace }).map(
    ([name, value]) => `${name}: ${JSON.stringify(value)}\n`,
  );
  home.write(`${folder}/workspace.yaml`, fields.join(''));
  return {
    id: `copilot.${session}`,
    path,
    append: (...more) => appendFileSync(path, lines(more, Date.now())),
    rewrite: (...anew) => writeFileSync(path, lines([head, ...anew], Date.now())),
    /** Starts a process, and gives it the lock. */
    open() {
      const child = home.spawn(process.execPath, ['-e', 'process.stdin.resume()']);
      home.write(`${folder}/inuse.${child.pid}.lock`, `${child.pid}\n`);
      return child;
    },
  };
}
