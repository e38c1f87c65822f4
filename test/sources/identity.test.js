import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { appDirsOf } from '../../src/agents/claude/files/places.ts';
import { Processes } from '../../src/system/processes.ts';
import { ps } from '../../src/system/ps.ts';
import { staged, withHub } from '../support/hub.js';
import * as r from '../support/records.js';

const onLinux = test.runIf(process.platform === 'linux');
const startOf = (pid) => readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ')[19];

test.each([
  ['the registry has the new id', (id) => ({ sessionId: id, sessionSince: Date.now() })],
  ['the registry keeps the old id', () => ({})],
])('after /clear one row is live, and has the pin and alias, when %s', async (_, moved) => {
  const startedAt = r.minutesAgo(9);
  const { hub, home, id, entry } = await withHub((stage) =>
    stage.finished('Before', { tokens: 500_000, entry: { startedAt } }),
  );
  await hub.post('/api/marks', { ids: [id], action: 'pin' });
  await hub.post('/api/marks', { ids: [id], action: 'alias', alias: 'Mine' });

  const next = home.transcript([r.command(Date.now(), 'clear')]);
  entry.update(moved(next.id));
  await expect
    .poll(async () => (await hub.board()).sessions)
    .toMatchObject([
      { id: next.id, title: 'Mine', live: true, pinned: true, context: null },
      { id, title: 'Before', live: false, pinned: false },
    ]);
});

test('a terminal that was opened just before another was cleared keeps its own session', async () => {
  const { home, stage } = staged();
  const openedAt = Date.now() - 2000;
  home.register('untouched', { startedAt: openedAt, statusUpdatedAt: openedAt });
  const cleared = home.transcript([r.command(Date.now(), 'clear')]);
  const { sessions } = await home.list(...stage.flags);
  expect(sessions.filter(({ live }) => live)).toMatchObject([{ id: 'untouched' }]);
  expect(sessions.find(({ id }) => id === cleared.id)?.live).not.toBe(true);
});

test('a session that every source describes is one row', async () => {
  const { home, stage, id } = staged((stage) => stage.waiting('Asks'));
  const record = { cliSessionId: id, lastActivityAt: Date.now() };
  const sessionId = home.desktop(record);
  home.desktop({ ...record, sessionId }, 'second-account');
  home.write('.claude/jobs/1234abcd/state.json', { sessionId: id, state: 'working' });
  home.register(id, { status: 'busy' });
  const { sessions } = await home.list(...stage.flags);
  expect(sessions).toMatchObject([{ id: sessionId, state: 'waiting', processes: 2 }]);
  expect((await home.run(['list', ...stage.flags])).stdout).toContain('open in 2 processes');
});

test('a status that is not known leaves the state to the transcript, with a notice', async () => {
  const records = [r.question(Date.now())];
  const { home } = staged((stage) => stage.working('Asks', { records, entry: { status: 'new' } }));
  expect(await home.list()).toMatchObject({
    sessions: [{ waitingOn: { kind: 'question' }, live: true, certain: false }],
    notices: [{ code: 'status-unreadable' }],
  });
});

onLinux('a reused pid is a crash, and a jump of the clock ends nothing', async () => {
  const { home, entry } = staged((stage) => stage.waiting('Asks'));
  // As the entry looks once the clock has jumped years ahead.
  entry.update({ procStart: startOf(entry.pid), statusUpdatedAt: 1000 });
  utimesSync(entry.path, 1, 1);
  expect((await home.list()).sessions).toMatchObject([{ live: true, state: 'waiting' }]);

  entry.update({ procStart: '1' });
  expect((await home.list()).sessions).toMatchObject([{ live: false, error: { kind: 'crash' } }]);
});

test.skipIf(process.platform === 'win32')('macOS checks the start time through ps', async () => {
  const { pid } = process;
  const env = { PATH: process.env.PATH, TZ: 'UTC', LC_ALL: 'C' };
  const started = execFileSync('ps', ['-o', 'lstart=', '-p', `${pid}`], { env }).toString();
  const claim = (procStart) => ({ pid, procStart, statusAt: Date.now(), writtenAt: Date.now() });
  const claims = [started, 'Thu Jan  1 00:00:00 1970'].map(claim);
  expect(await new Processes('darwin', ps.listRunning).check(claims)).toEqual(['alive', 'died']);
});

test.each([
  ['darwin', ['Library', 'Application Support', 'Claude']],
  ['win32', ['AppData', 'Roaming', 'Claude']],
  ['linux', ['.config', 'Claude']],
])('the desktop app is looked for in its usual folder on %s', (platform, names) => {
  const { dir } = staged().home;
  expect(appDirsOf(platform, dir, {})).toContain(join(dir, ...names));
});

test('the project comes from the folder itself: its repository, or that of its worktree', async () => {
  const { home, stage } = staged();
  const deep = ['x'.repeat(120), 'y'.repeat(120)];
  for (const names of [['my shop.v2'], ['在庫管理'], [...deep, 'deep']]) {
    mkdirSync(home.path('code', ...names, '.git'), { recursive: true });
    stage.closed(names.at(-1), { cwd: home.path('code', ...names, 'src') });
  }
  home.write('trees/fix/.git', `gitdir: ${home.path('code/my shop.v2/.git/worktrees/fix')}\n`);
  stage.closed('In a worktree', { cwd: home.path('trees', 'fix') });

  const { sessions } = await home.list();
  expect(Object.fromEntries(sessions.map((s) => [s.title, [s.project, s.worktree]]))).toEqual({
    'my shop.v2': ['my shop.v2', null],
    在庫管理: ['在庫管理', null],
    deep: ['deep', null],
    'In a worktree': ['my shop.v2', 'fix'],
  });
});

test('every profile is read and labelled, unless one is named', async () => {
  const { home } = staged((stage) => stage.closed('Personal'));
  home.transcript(r.turn(Date.now()), { profile: '.claude-work' });
  const profiles = async (args, env) =>
    JSON.parse((await home.run(['list', '--json', ...args], env)).stdout).sessions.map(
      ({ profile, title }) => profile ?? title,
    );
  const work = { CLAUDE_CONFIG_DIR: home.path('.claude-work') };
  expect(await profiles([])).toEqual(['work', 'default']);
  expect(await profiles([], work)).toEqual(['shop']);
  expect(await profiles(['--claude-dir', '.claude'], work)).toEqual(['Personal']);
});
