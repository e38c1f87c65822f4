import { describe, expect, test } from 'vitest';
import { ago, sessionOf } from '../../../../test/support/facts.js';
import * as r from '../../../../test/support/records.js';

/** Seconds into a conversation that began half a minute ago. */
const t = (seconds: number) => ago(30_000 - seconds * 1000);
const read = (records: object[]) => sessionOf({ copied: true, records: records.flat(3) });

const start = r.prompt(t(0));
const bash = r.call(t(1), 'Bash', { command: 'npm test', description: 'Run the tests' });
const working = { state: 'working', error: null };
const idle = { state: 'idle', error: null, waitingOn: null, doing: null };

describe('a turn', () => {
  const skill = '<command-message>review</command-message>\n<command-name>/review</command-name>';
  const retry = r.system(t(3), 'api_error');
  const id = { id: 'one-reply' };

  test.each([
    ['a prompt', [start], { ...working, doing: { activity: 'thinking' }, since: t(0) }],
    ['a prompt that is only an image', [r.prompt(t(0), [{ type: 'image' }])], working],
    ['a call', [start, bash], { ...working, doing: { activity: 'testing', subject: 'npm test' } }],
    ['a result', [start, bash, r.result(t(2), 'Bash')], { ...working, since: t(0) }],
    ['a final reply', [start, r.reply(t(1))], { ...idle, since: t(1) }],
    ['a reply that reached the file before its prompt', [r.reply(t(1)), start], idle],
    ['turn_duration', [start, r.thinking(t(1)), r.system(t(2), 'turn_duration')], idle],
    ['stop_hook_summary', [start, r.thinking(t(1)), r.system(t(2), 'stop_hook_summary')], idle],
    ['Esc', [start, bash, r.interrupt(t(2))], idle],
    ['a result after Esc', [start, bash, r.interrupt(t(2)), r.result(t(3), 'Bash')], idle],
    ['a denial', [start, bash, r.denial(t(2), 'Bash')], idle],
    ['a denial with advice', [start, bash, r.denial(t(2), 'Bash', 'The user said: no')], working],
    [
      'a question',
      [start, r.question(t(1), 'Red or blue?')],
      { state: 'waiting', waitingOn: { kind: 'question' }, line: 'Red or blue?', certain: false },
    ],
    ['an answer', [start, r.question(t(1)), r.result(t(2), 'AskUserQuestion')], working],
    [
      'a question beside a call that has its result',
      [start, r.question(t(1), '?', id), r.call(t(2), 'Read', {}, id), r.result(t(3), 'Read')],
      { waitingOn: { kind: 'question' } },
    ],
    ['a plan', [start, r.call(t(1), 'ExitPlanMode')], { waitingOn: { kind: 'plan' } }],
    ['a retry', [start, retry], { ...working, doing: { activity: 'retrying' } }],
    ['a retry of a side request while idle', [start, r.reply(t(1)), retry], idle],
    ['an API error', [start, r.apiError(t(1))], { state: 'error', error: { kind: 'api' } }],
    [
      'an API error, then turn_duration',
      [start, r.apiError(t(1)), r.system(t(2), 'turn_duration')],
      { error: { kind: 'api' } },
    ],
    [
      'an API error, then the result of the call that it cut off',
      [start, bash, r.apiError(t(2)), r.result(t(3), 'Bash')],
      { state: 'error', error: { kind: 'api' } },
    ],
    ['a rate limit', [start, r.apiError(t(1), 'No', 'rate_limit')], { error: { kind: 'limit' } }],
    ['a prompt after an error', [start, r.apiError(t(1)), r.prompt(t(2))], working],
    ['a reply about an error', [start, r.reply(t(1), 'API Error: 500 means…')], idle],
    [
      'a skill or custom command',
      [start, r.apiError(t(1)), r.prompt(t(2), skill), r.prompt(t(2), 'Review', { isMeta: true })],
      { ...working, since: t(2) },
    ],
  ])('after %s', (_, records, expected) => expect(read(records)).toMatchObject(expected));

  test.each([
    ['a local command', r.command(t(5), 'model')],
    ['its output', r.prompt(t(5), '<local-command-stdout>Set</local-command-stdout>')],
    ['a shell escape', r.prompt(t(5), '<bash-input>ls</bash-input>')],
    ['a meta record', r.prompt(t(5), 'Context', { isMeta: true })],
    ['a compaction summary', r.prompt(t(5), 'So far', { isCompactSummary: true })],
    [
      'an unflagged summary',
      r.prompt(t(5), 'This session is being continued from a previous conversation'),
    ],
    [
      'an open file',
      r.prompt(t(5), [{ type: 'text', text: '<ide_opened_file>a</ide_opened_file>' }]),
    ],
    ['an away summary', r.system(t(5), 'away_summary')],
    ['a hook', r.record('progress', t(5), { data: { type: 'hook_progress' } })],
  ])('does not start with %s', (_, record) => {
    expect(read([start, r.reply(t(1)), record])).toMatchObject(idle);
  });

  test('a silent call is a guessed permission after a minute, unless nothing would ask', () => {
    const calling = (tool: string, fields = {}) => [
      r.prompt(ago(70_000), 'Go', fields),
      r.call(ago(60_000), tool),
    ];
    const progress = r.record('progress', ago(59_000), { parentToolUseID: 'Bash' });
    expect(read(calling('Bash'))).toMatchObject({
      waitingOn: { kind: 'permission', tool: 'Bash' },
      certain: false,
    });
    expect(read(calling('Agent'))).toMatchObject(working);
    expect(read([calling('Bash'), progress])).toMatchObject(working);
    expect(read(calling('Bash', { permissionMode: 'bypassPermissions' }))).toMatchObject(working);
  });
});

describe('background work', () => {
  const agents = [start, r.backgroundAgent(t(1), 'a1'), r.backgroundAgent(t(2), 'a2')];
  const outcome = (toolUseResult: object) => [
    r.call(t(4), 'TaskOutput'),
    r.result(t(4), 'TaskOutput', 'ok', { toolUseResult }),
  ];
  const done = r.reply(t(9));
  const pending = r.system(t(3), 'turn_duration', { pendingBackgroundAgentCount: 2 });
  const ended = (id: string) => r.taskEnded(t(5), id);
  const oldNotice = '<agent-notification>\n<agent-id>a1</agent-id>\n<status>completed</status>';
  const shell = [start, r.backgroundShell(t(1), 'b1')];

  test.each([
    ['outlasts the turn', [agents, done], 2],
    ['is counted by turn_duration', [start, r.reply(t(3)), pending], 2],
    ['ends with its notice', [agents, ended('a1'), done], 1],
    ['ends with its notice when its start is out of sight', [start, pending, ended('a1'), done], 1],
    ['ends with the notice of 2.0', [agents, r.prompt(t(5), oldNotice), done], 1],
    [
      'ends when its output is collected',
      [agents, outcome({ task: { task_id: 'a1', status: 'completed' } }), done],
      1,
    ],
    [
      'goes on when its output is only looked at',
      [agents, outcome({ task: { task_id: 'a1', status: 'running' } }), done],
      2,
    ],
    ['does not end twice', [agents, ended('a1'), ended('a1'), done], 1],
    ['does not end with another task', [agents, ended('b7'), done], 2],
  ])('a subagent %s', (_, records, subagents) => {
    expect(read(records)).toMatchObject({ ...working, subagents });
  });

  test.each([
    ['leaves the session idle', [], 1],
    ['ends with its notice', [ended('b1')], 0],
    ['ends when killed', outcome({ message: 'Successfully killed shell', shell_id: 'b1' }), 0],
    ['ends when BashOutput says so', outcome({ shellId: 'b1', status: 'completed' }), 0],
  ])('a shell %s', (_, more, shells) => {
    expect(read([...shell, more, done])).toMatchObject({ ...idle, shells });
  });
});

describe('context', () => {
  const full = [start, r.reply(t(1), 'ok', { tokens: 150_000 })];
  const usage = { input_tokens: 1, cache_creation_input_tokens: 20, cache_read_input_tokens: 300 };

  test.each([
    ['adds the three input counts', [start, r.reply(t(1), 'ok', { message: { usage } })], 321],
    ['outlasts an error', [full, r.apiError(t(2))], 150_000],
    ['ignores a subagent', [full, r.sidechain(r.reply(t(2)))], 150_000],
    ['drops at compaction', [full, r.compaction(t(2), 150_000, 900)], 900],
    ['ignores a reply that compaction kept', [full, r.compaction(t(2), 150_000, 900), full], 900],
    ['is unknown after a compaction with no count', [full, r.compaction(t(2), 150_000)], undefined],
  ])('%s', (_, records, tokens) => expect(read(records).context?.tokens).toBe(tokens));
});

describe('versions 1.0 and 2.0', () => {
  const old = (records: object[]) =>
    read(records.flat(3).map((each) => ({ ...each, entrypoint: undefined, version: '1.0.31' })));
  const failure = (words: string, fields = {}) => ({
    ...r.apiError(t(1), words),
    error: undefined,
    ...fields,
  });
  const task = [start, r.call(t(1), 'Task'), r.sidechain(r.prompt(t(2)), r.reply(t(3)))];
  const todos = [
    { content: 'Plan', status: 'completed' },
    { content: 'Write the spec', status: 'in_progress' },
    { content: 'Ship', status: 'pending' },
  ];

  test.each([
    ['no entrypoint', [start], { where: 'terminal' }],
    ['no stop reason, long ago', [start, r.unmarked(t(1))], idle],
    ['no stop reason, just now', [start, r.unmarked(t(29))], working],
    ['no stop reason, then a call', [start, r.unmarked(t(0.5)), bash], working],
    ['no stop reason on thinking', [start, r.thinking(t(1))], working],
    [
      'a reply that is a string',
      [start, r.unmarked(t(1), '', { message: { content: 'Hi' } })],
      idle,
    ],
    ['a summary record', [{ type: 'summary', summary: 'Another chat' }, start], { title: 'shop' }],
    [
      'a cost per reply',
      [start, r.reply(t(1), 'ok', { costUSD: 0.02 })],
      { ...idle, costUsd: null },
    ],
    ['a sidechain that has finished', task, { ...working, doing: { activity: 'delegating' } }],
    [
      'a sidechain that asks',
      [task, r.sidechain(r.question(t(4)))],
      { waitingOn: { subagent: true } },
    ],
    ['a sidechain cut off', [task, r.sidechain(r.call(t(4), 'Read')), r.interrupt(t(5))], idle],
    ['a warm-up', [start, r.reply(t(1)), r.sidechain(r.prompt(t(9), 'Warmup'))], idle],
    ['exit_plan_mode', [start, r.call(t(1), 'exit_plan_mode')], { waitingOn: { kind: 'plan' } }],
    [
      'TodoWrite',
      [start, r.call(t(1), 'TodoWrite', { todos })],
      { tasks: { done: 1, total: 3, step: 'Write the spec' } },
    ],
    [
      'a limit with its epoch',
      [start, failure('Claude AI usage limit reached|1781100000')],
      { error: { kind: 'limit', resetsAt: 1_781_100_000_000 } },
    ],
    ['no credit', [start, failure('Credit balance is too low')], { error: { kind: 'api' } }],
    ['a full context', [start, failure('Prompt is too long')], { overflowed: true }],
    [
      'an error with no flag',
      [start, failure('API Error: 529 Overloaded', { isApiErrorMessage: undefined })],
      { error: { kind: 'api' } },
    ],
    ['an aborted request', [start, failure('API Error: Request was aborted.')], idle],
    ['no response requested', [start, failure('No response requested.')], idle],
  ])('%s', (_, records, expected) => expect(old(records)).toMatchObject(expected));
});

test('titles, pull requests and cost come from undated records, the last of each', () => {
  const cost = (totalCostUSD: number) => ({ type: 'cost-state', totalCostUSD });
  const notes = [r.title('First'), r.prLink(7), cost(1), r.title('Second'), r.prLink(7), cost(2.5)];
  expect(read([start, notes])).toMatchObject({
    title: 'Second',
    prs: [{ number: 7, state: 'unknown' }],
    costUsd: 2.5,
    lastActiveAt: t(0),
  });
});
