import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { at, connectToHistory, dateAt, inHistory, MINUTE, reviewIn } from '../support/history.js';
import { Home } from '../support/home.js';
import { onLinux } from '../support/proc.js';
import * as r from '../support/records.js';

const work = (title) => [
  r.title(title),
  r.prompt(at(0)),
  r.call(at(1), 'Read', { file_path: '/work/shop/till.ts' }),
  r.result(at(2), 'Read'),
  r.reply(at(12.5)),
];

test('the table has the figures, says what was not measured, and no escape from a title', async () => {
  const home = new Home();
  expect((await home.run(['review'])).stdout).toContain('No session did anything');
  home.transcript(work('Mend \u001b[31mthe till'));
  const { stdout } = await home.run(['review']);
  expect(stdout).toMatch(/Working +13 min +in 1 session\n +Waiting on you +not measured\n/);
  expect(stdout).toMatch(/Read +1\n[\s\S]*Mend the till +13 min +not measured/);
  expect((await home.run(['review', '--lang', 'ja'])).stdout).toMatch(/入力待ちの時間 +未計測/);
});

test('projects and sessions have their costs, and a partial one says so', async () => {
  const home = new Home();
  const { append } = home.transcript([...work('Till'), r.cost(2.5)]);
  const printed = async () => (await home.run(['review'])).stdout;
  expect(await printed()).toMatch(/Times in UTC\n[\s\S]*Cost +\$2\.50 +as Claude Code gave it/);
  append(...r.turn(at(20)));
  home.transcript([...work('Docs'), r.cost(1)]);
  home.transcript(work('Still open'));
  const stdout = await printed();
  expect(stdout).toMatch(/Cost +≥ \$3\.50 +incomplete for 2 of 3 sessions/);
  expect(stdout).toMatch(/By project\n.*Cost\n +shop .* ≥ \$3\.50\n/);
  expect(stdout).toMatch(/Costliest sessions\n.*\n.*Till .* ≥ \$2\.50\n.*Docs .* {2}\$1\.00\n\n/);
});

test('the CSV is for Excel: a byte-order mark, local times, no formula and no false zero', async () => {
  const home = new Home();
  const { id } = home.transcript(work('=HYPERLINK("x"), 会計'));
  const { stdout } = await home.run(['review', '--csv'], { TZ: 'Asia/Tokyo' });
  const date = dateAt(at(0));
  expect(stdout.split('\r\n')).toEqual([
    '\ufeffsession_id,project,title,cwd,started_at,ended_at,duration_min,busy_min,wait_min,prompts,tool_calls,subagents,unmeasured_min,errors,input_tokens,output_tokens,cache_creation_tokens,cache_read_tokens,cost_usd',
    `${id},shop,"'=HYPERLINK(""x""), 会計",/work/shop,${date} 19:00:00,${date} 19:12:30,12.5,12.5,,1,1,0,12.5,0,0,80,0,40000,`,
    '',
  ]);
});

test('a hub gives the same as the files, in the command’s own time zone', async () => {
  const home = new Home();
  home.transcript(work('Till'));
  const zone = { TZ: 'Asia/Kathmandu' };
  const alone = await reviewIn(home, [], zone);
  const worked = alone.hours.filter(({ workingMs }) => workingMs > 0);
  expect(worked).toMatchObject([{ hour: 15, workingMs: 12.5 * MINUTE }]);
  await home.hub();
  expect(await reviewIn(home, [], zone)).toEqual(alone);
  expect(await reviewIn(home, ['--days', '1'])).toMatchObject({ days: [{}], sessions: [] });
});

test('a review covers the folders that it was told to read', async () => {
  const home = new Home();
  home.transcript(work('Own'));
  home.transcript(work('Other'), { profile: 'other' });
  cpSync(home.path('.claude', 'projects'), home.path('copy'), { recursive: true });
  const titles = async (...flags) =>
    (await reviewIn(home, flags)).sessions.map(({ title }) => title);
  expect(await titles('--claude-dir', 'other')).toEqual(['Other']);
  expect(await titles()).toEqual(['Own']);
  expect(await titles('--projects-dir', 'copy')).toEqual(['Own']);
});

test('the demo has a history, and stores nothing', async () => {
  const home = new Home();
  const { totals, waits, days } = await reviewIn(home, ['--demo', '--days', '30']);
  expect(totals.sessions).toBeGreaterThan(30);
  expect(waits.map(({ rule }) => rule)).toContain('Bash(npm test)');
  expect([days[0].waitingMs, totals.waitingMs > 0]).toEqual([null, true]);
  expect(readdirSync(home.dir)).toEqual([]);
});

test.each([
  [['review', '--days', '0'], /--days must be a number from 1 to 180, not “0”/],
  [['review', '--days', '181'], /rookery review --days 30/],
  [['review', '--json', '--csv'], /not both/],
  [['list', '--days', '3', '--all'], /does not apply[\s\S]*rookery list --all\n/],
])('%j is refused', async (args, message) => {
  const { code, stderr } = await new Home().run(args);
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
});

test.each([
  ['is damaged', (path) => writeFileSync(path, 'Not a database, though long enough to be one')],
  ['is damaged', (path) => writeFileSync(path, readFileSync(path).fill(0xaa, 4096))],
  ['is from a newer Rookery', (_, home) => inHistory(home, 'PRAGMA user_version = 99')],
])('a history that %s is named, and left as it is', async (message, spoil) => {
  const home = new Home();
  home.transcript(work('Till'));
  await reviewIn(home);
  const path = home.path('state', 'history.db');
  spoil(path, home);
  const before = readFileSync(path);
  const { code, stderr } = await home.run(['review']);
  expect([code, stderr]).toEqual([1, expect.stringContaining(`${path} ${message}`)]);
  expect(readFileSync(path).equals(before)).toBe(true);
});

describe('a long first index', () => {
  const [SESSIONS, TURNS] = [100, 100];
  const whole = {
    sessions: SESSIONS,
    prompts: SESSIONS * TURNS,
    workingMs: SESSIONS * TURNS * 5000,
  };

  function longHistory() {
    const home = new Home();
    mkdirSync(home.path('state'));
    const text = 'x'.repeat(20_000);
    for (let session = 0; session < SESSIONS; session += 1) {
      const turn = (_, index) => [r.prompt(at(index), text), r.reply(at(index) + 5000)];
      home.transcript(Array.from({ length: TURNS }, turn).flat(), { folder: `p${session % 9}` });
    }
    return home;
  }

  test('goes on after a kill, and two at once agree', async () => {
    const home = longHistory();
    const child = home.spawn(process.execPath, [home.rookery, 'review']);
    const ended = once(child, 'exit');
    const log = home.path('state', 'history.db-wal');
    await expect.poll(() => statSync(log).size, { interval: 5 }).toBeGreaterThan(200_000);
    child.kill('SIGKILL');
    await ended;
    const reviews = await Promise.all([reviewIn(home), reviewIn(home)]);
    expect(reviews).toMatchObject([{ totals: whole }, { totals: whole }]);
  });

  onLinux('shows a bar in a terminal, and waits for another writer that is slow', async () => {
    const home = longHistory();
    await reviewIn(home, ['--claude-dir', 'state']);
    const writer = connectToHistory(home);
    onTestFinished(() => writer.close());
    writer.exec('BEGIN IMMEDIATE');
    const env = { NODE: process.execPath, ROOKERY: home.rookery, SHELL: '/bin/sh' };
    const child = home.spawn('script', ['-qec', '"$NODE" "$ROOKERY" review', '/dev/null'], env);
    const ended = once(child, 'close');
    let screen = '';
    child.stdout.setEncoding('utf8').on('data', (text) => (screen += text));
    // The bar goes back when a save has given up waiting, and the reading starts again.
    const hasRetried = () =>
      [...screen.matchAll(/(\d+)%/g)].some(([, now], index, all) => +now < +all[index - 1]?.[1]);
    await expect.poll(hasRetried, { timeout: 45_000 }).toBe(true);
    writer.exec('COMMIT');
    expect(await ended).toEqual([0, null]);
    expect(screen).toMatch(/█+░+ Reading your transcripts: \d+%[\s\S]*Prompts +10,000/);
  });

  test('is waited for when a hub has it under way', async () => {
    const home = longHistory();
    await home.hub();
    expect(await reviewIn(home)).toMatchObject({ indexing: null, totals: whole });
  });
});
