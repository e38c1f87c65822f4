// What the review makes of transcripts alone.
import { appendFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { at, DAY, dateAt, historyOf, inHistory, MINUTE, setClock } from '../support/history.js';
import * as r from '../support/records.js';

const usage = (id, output_tokens) => ({
  id,
  message: { usage: { input_tokens: 7, output_tokens } },
});
const { cost } = r;
const runs = (minutes) => r.call(at(minutes), 'Bash', { command: 'make' });

describe('time', () => {
  test.each([
    [
      'a turn, and not the rest after it',
      [r.prompt(at(0)), r.reply(at(2)), r.prompt(at(9)), r.reply(at(10))],
      3,
    ],
    [
      'a slow command',
      [r.prompt(at(0)), runs(1), r.result(at(9), 'Bash', 'é'.repeat(9000)), r.reply(at(10))],
      10,
    ],
    [
      'a night’s sleep in mid-turn',
      [r.prompt(at(0)), runs(1), r.result(at(500), 'Bash', 'x'.repeat(9000)), r.reply(at(502))],
      3,
    ],
    [
      'a crash, and a prompt after resuming',
      [
        r.prompt(at(0)),
        runs(1),
        r.reply(at(5), 'No response requested.', { model: '<synthetic>' }),
        r.prompt(at(6)),
        r.reply(at(7)),
      ],
      2,
    ],
    [
      'Esc',
      [
        r.prompt(at(0)),
        r.interrupt(at(1)),
        r.command(at(4), 'model'),
        r.system(at(5), 'api_error'),
      ],
      1,
    ],
    [
      'a denial, which was waited for',
      [r.prompt(at(0)), runs(1), r.denial(at(8), 'Bash'), r.interrupt(at(8))],
      1,
    ],
    [
      'a final reply in two records',
      [r.prompt(at(0)), r.reply(at(1), 'A', { id: 'm' }), r.reply(at(2), 'B', { id: 'm' })],
      2,
    ],
    [
      'a reply with no stop reason, and a task’s end',
      [r.prompt(at(0)), r.unmarked(at(1)), r.taskEnded(at(8), 'x'), r.reply(at(9))],
      2,
    ],
    ['a reply written before its prompt', [r.reply(at(0.05)), r.prompt(at(0))], 0.05],
    [
      'old records that compaction writes again',
      [r.prompt(at(9)), r.reply(at(0)), r.system(at(10), 'compact_boundary'), r.reply(at(11))],
      2,
    ],
  ])('%s', async (_, records, minutes) => {
    const { home, totals } = historyOf();
    home.transcript(records);
    const workingMs = minutes * MINUTE;
    expect(await totals()).toMatchObject({ workingMs, unmeasuredMs: workingMs, waitingMs: null });
  });

  test('a question or a plan is a wait, of an hour at most', async () => {
    const { home, totals } = historyOf();
    const plan = [
      r.call(at(6), 'ExitPlanMode'),
      r.result(at(600), 'ExitPlanMode', 'x'.repeat(9000)),
    ];
    const question = [r.question(at(1)), r.result(at(5), 'AskUserQuestion')];
    home.transcript([r.prompt(at(0)), ...question, ...plan, r.reply(at(601))]);
    expect(await totals()).toMatchObject({ workingMs: 3 * MINUTE, waitingMs: 64 * MINUTE });
  });
});

test('subagents add their tokens, calls and time to their session, but no prompt and no overlap', async () => {
  const { home, review } = historyOf();
  const shared = r.reply(at(3), 'Found', usage('shared', 100));
  const nested = [shared, r.reply(at(1), 'Only here', usage('nested', 20))];
  const { id } = home.transcript([
    r.prompt(at(0)),
    r.call(at(1), 'Agent', { subagent_type: '調査' }, usage('main', 1)),
    r.call(at(1), 'Task', {}, usage('main', 2)),
    ...nested.map((message) => r.record('progress', at(1), { data: { message } })),
    r.reply(at(2), 'Launched', usage('last', 3)),
  ]);
  const agent = (...records) =>
    r.jsonl(r.sidechain(...records).map((each) => ({ ...each, sessionId: id })));
  const write = (name, text) => home.write(`.claude/projects/-work-shop/${name}.jsonl`, text);
  write(
    `${id}/subagents/agent-a1`,
    agent(r.prompt(at(1)), r.call(at(2), 'Grep', {}, usage('grep', 400)), shared),
  );
  write(
    `${id}/subagents/workflows/run/agent-a2`,
    agent(r.prompt(at(2)), r.reply(at(4), '', usage('flow', 5000))),
  );
  write('agent-old', agent(r.reply(at(1), '', usage('stray', 60_000))));
  write(
    `${id}/subagents/agent-aprompt_suggestion-1`,
    agent(r.prompt(at(5)), r.reply(at(9), '', usage('errand', 0))),
  );

  expect(await review()).toMatchObject({
    sessions: [
      { id, prompts: 1, toolCalls: 3, subagents: 2, workingMs: 4 * MINUTE, outputTokens: 65_525 },
    ],
    subagents: [
      { name: 'general-purpose', count: 1 },
      { name: '調査', count: 1 },
    ],
  });
});

test('a tool’s name that is not ASCII comes through whole', async () => {
  const { home, review } = historyOf();
  home.transcript([r.prompt(at(0)), r.call(at(1), 'mcp__在庫__検索')]);
  expect((await review()).tools).toMatchObject([{ name: 'mcp__在庫__検索', count: 1 }]);
});

test('a fork counts only what it added, its cost included', async () => {
  const { home, review } = historyOf();
  const first = [r.prompt(at(0)), runs(1), r.result(at(1), 'Bash'), r.apiError(at(2))];
  const parent = home.transcript([...first, cost(2)]);
  await review();
  const fork = home.transcript([...first, r.prompt(at(10)), r.reply(at(15)), cost(2.5)]);
  parent.append(r.prompt(at(20)), r.reply(at(21)), cost(9));
  expect((await review()).sessions).toMatchObject([
    {
      id: fork.id,
      prompts: 1,
      toolCalls: 0,
      errors: 0,
      workingMs: 5 * MINUTE,
      outputTokens: 40,
      costUsd: 0.5,
    },
    {
      id: parent.id,
      prompts: 2,
      toolCalls: 1,
      errors: 1,
      workingMs: 3 * MINUTE,
      outputTokens: 80,
      costUsd: 9,
    },
  ]);
});

test('a period has what a session’s cost grew by within it', async () => {
  const { home, totals } = historyOf();
  home.transcript([...r.turn(at(0) - 9 * DAY), cost(4), ...r.turn(at(0)), cost(5.25)]);
  expect([(await totals(7)).costUsd, (await totals(30)).costUsd]).toEqual([1.25, 5.25]);
});

test('a transcript read in any two parts gives what it gives at once', async () => {
  const text = Buffer.from(
    r.jsonl([
      r.title('会計を直す'),
      r.prompt(at(0), 'Go', { cwd: '/work/店' }),
      r.thinking(at(1), usage('m', 1)),
      r.question(at(2), 'Which?', usage('m', 90)),
      r.result(at(5), 'AskUserQuestion', 'x'.repeat(1600)),
      r.reply(at(6)),
      cost(1),
    ]),
  );
  const { home, review } = historyOf();
  const path = home.write('.claude/projects/p/whole.jsonl', text);
  const whole = await review();
  expect(whole.sessions).toMatchObject([{ title: '会計を直す', project: '店', outputTokens: 130 }]);
  for (const cut of fc.sample(fc.nat(text.length), { seed: 1, numRuns: 25 })) {
    const other = historyOf();
    const growing = other.home.write(path.slice(home.dir.length), text.subarray(0, cut));
    await other.review();
    appendFileSync(growing, text.subarray(cut));
    expect(await other.review(), `cut at ${cut}`).toEqual(whole);
  }
});

test('a transcript that is rewritten counts nothing twice, and one that is deleted stays', async () => {
  const { home, totals } = historyOf();
  const [first, second, third] = [0, 10, 20].map((minutes) => r.turn(at(minutes)));
  const { path } = home.transcript([...first, ...second]);
  await totals();
  writeFileSync(path, r.jsonl([...third, ...second, ...first, r.title('Longer than it was')]));
  const rewritten = await totals();
  expect(rewritten).toMatchObject({ prompts: 3, workingMs: 15_000, outputTokens: 120 });
  rmSync(home.path('.claude'), { recursive: true });
  expect(await totals()).toEqual(rewritten);
});

test('prompts typed during a turn or sent from the board count, and notices do not', async () => {
  const { home, totals } = historyOf();
  home.transcript([
    r.prompt(at(0)),
    runs(2),
    r.result(at(3), 'Bash'),
    r.queuedCommand(at(1), 'And the docs'),
    r.queuedCommand(at(2), '<task-notification>', 'task-notification'),
    r.reply(at(4)),
    r.prompt(at(10), 'Go on', { origin: { kind: 'plugin' } }),
    r.reply(at(11)),
  ]);
  expect(await totals()).toMatchObject({ prompts: 3, workingMs: 5 * MINUTE });
});

test.each([
  ['a command', [r.command(at(0) + DAY / 2 + 120 * MINUTE, 'context'), cost(3)], [3, null]],
  [
    'a total that grows with no work',
    [cost(2), r.prompt(at(0) + 14 * 60 * MINUTE), cost(3)],
    [2, 1],
  ],
])('the days’ costs add up to the period’s, after %s on the next day', async (_, next, costs) => {
  setClock(at(0) + 2 * DAY);
  const { home, totals } = historyOf();
  home.transcript([...r.turn(at(0)), ...next]);
  const costOn = async (day) => (await totals({ from: dateAt(day), to: dateAt(day) })).costUsd;
  expect([await costOn(at(0)), await costOn(at(0) + DAY)]).toEqual(costs);
  expect(await totals()).toMatchObject({ costUsd: 3, isCostPartial: false });
});

test('projects of one name are told apart by their paths', async () => {
  const { home, review } = historyOf();
  for (const cwd of [
    '/client-a/api',
    '/client-b/api',
    '/client-b/api/.claude/worktrees/x',
    '/web',
  ]) {
    home.transcript([r.prompt(at(0), 'Go', { cwd }), r.reply(at(cwd.length / 10))]);
  }
  expect((await review()).projects).toMatchObject([
    { project: 'client-b/api', projectPath: '/client-b/api', sessions: 2 },
    { project: 'client-a/api', projectPath: '/client-a/api', sessions: 1 },
    { project: 'web', sessions: 1 },
  ]);
});

test('a clock that is a year ahead for a moment loses nothing, of before, during or after', async () => {
  const { home, totals } = historyOf();
  const { path } = home.transcript([...r.turn(at(0) - 170 * DAY), ...r.turn(at(0))]);
  const { append } = home.transcript(r.turn(at(1)));
  for (let day = 10; day >= 0; day -= 1) {
    setClock(at(60) + DAY - day * DAY);
    await totals();
  }
  rmSync(path);
  setClock(at(0) + 365 * DAY);
  append(...r.turn(at(2)), ...r.turn(Date.now()));
  await totals();
  setClock(at(60) + DAY);
  append(...r.turn(at(3)));
  expect(await totals(180)).toMatchObject({ prompts: 5, workingMs: 25_000 });
});

test('history is deleted once a week of use has shown it to be over 180 days old', async () => {
  const { home, totals } = historyOf();
  home.transcript([...r.turn(r.daysAgo(185)), ...r.turn(r.daysAgo(178)), cost(1)]);
  expect(await totals(180)).toMatchObject({ prompts: 1 });
  for (let day = 0; day < 7; day += 1) {
    setClock(at(0) + (183 + day) * DAY);
    await totals();
  }
  const tables = ['sessions', 'files', 'replies', 'occurrences', 'stretches', 'costs'];
  const counts = tables.map((table) => `(SELECT count(*) FROM ${table})`);
  expect(inHistory(home, `SELECT ${counts.join('+')} AS left`).left).toBe(0);
});

test('a long line is read, and a longer one and noise are passed over', async () => {
  const { home, totals } = historyOf();
  const { path, append } = home.transcript([
    r.prompt(at(0), 'x'.repeat(6e6)),
    r.prompt(at(1), '{'.repeat(2e7)),
  ]);
  appendFileSync(path, 'not JSON\n[1]\n\n');
  append(r.reply(at(2)));
  mkdirSync(home.path('.claude/projects/-work-shop/folder.jsonl'));
  expect(await totals()).toMatchObject({ prompts: 1, workingMs: 2 * MINUTE, outputTokens: 40 });
});
