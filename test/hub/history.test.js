import { once } from 'node:events';
import { mkdirSync, rmSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ClaudeAgent } from '../../src/agents/claude/agent.ts';
import { Disk } from '../../src/agents/claude/files/disk.ts';
import { LiveBoard } from '../../src/hub/board/live-board.ts';
import { Recorder } from '../../src/hub/history/recorder.ts';
import { MarkStore } from '../../src/store/marks.ts';
import { ps } from '../../src/system/ps.ts';
import { inHistory, reviewFrom, reviewIn } from '../support/history.js';
import { staged, withHub } from '../support/hub.js';
import { clerkOf, onLinux } from '../support/proc.js';
import * as r from '../support/records.js';
import { until } from '../support/until.js';

/** Has a staged session ask to run a command, and gives how long it waited. */
async function waitFor(command, { hub, id, entry, append, tool = 'Bash' }, answer = r.result) {
  const change = async (status) => {
    const statusUpdatedAt = Date.now();
    entry.update({ status, statusUpdatedAt });
    await expect.poll(() => hub.session(id)).toMatchObject({ since: statusUpdatedAt });
    await expect.poll(() => Date.now()).toBeGreaterThan(statusUpdatedAt);
    return statusUpdatedAt;
  };
  append(r.prompt(Date.now()), r.call(Date.now(), tool, { command }));
  const asked = await change('waiting');
  const answered = await change('busy');
  append(answer(Date.now(), tool));
  await change('idle');
  return answered - asked;
}

test('waits are ranked with their rules, but for what was denied, and outlast the hub', async () => {
  const scene = await withHub((stage) => stage.finished('Till'));
  const { hub, home, stage } = scene;
  const tests = (await waitFor('npm test', scene)) + (await waitFor('npm test | tail -5', scene));
  const push = await waitFor('git push secret', scene);
  const lint = await waitFor('npm run lint', scene, r.denial);

  const { waits, totals } = await reviewFrom(hub);
  const wait = (command, count, waitingMs, rule = null, denied = false) =>
    expect(waits).toContainEqual({ tool: 'Bash', command, count, waitingMs, rule, denied });
  wait('npm test', 2, tests, 'Bash(npm test)');
  wait('git push', 1, push);
  wait('npm run lint', 1, lint, null, true);
  expect(waits).toEqual(waits.toSorted((a, b) => b.waitingMs - a.waitingMs));
  expect(totals.waitingMs).toBe(tests + push + lint);

  await hub.kill();
  expect((await reviewIn(home, stage.flags)).waits).toEqual(waits);
});

test('a wait for a chain is named by each program, in either shell', async () => {
  const scene = await withHub((stage) => stage.finished('Till'));
  await waitFor('rm -rf dist && git push --force', scene);
  await waitFor('Remove-Item dist; git push', { ...scene, tool: 'PowerShell' });
  const { stdout } = await scene.home.run(['review', ...scene.stage.flags]);
  expect(stdout).toMatch(/^ +rm, git push +\d/m);
  expect(stdout).toMatch(/^ +Remove-Item, git push +\d/m);
});

test('a session is indexed when it ends, even one that was never seen running', async () => {
  const { hub, home, entry, path, append } = await withHub((stage) => stage.finished('Till'));
  const stored = () => inHistory(home, 'SELECT count(*) AS replies FROM replies').replies;
  await reviewFrom(hub);
  append(...r.turn(Date.now()));
  rmSync(entry.path);
  await expect.poll(stored).toBe(2);
  const brief = home.transcript(r.turn(Date.now()));
  await expect.poll(stored).toBe(3);
  for (const each of [path, brief.path]) rmSync(each);
  expect((await reviewFrom(hub)).totals).toMatchObject({ prompts: 3, outputTokens: 120 });
});

test('with nobody looking a wait is stored, and stopping the hub stores its end', async () => {
  const { hub, home, entry } = await withHub((stage) => stage.working('Till'));
  await reviewFrom(hub);
  entry.update({ status: 'waiting' });
  const stored = () => inHistory(home, `SELECT * FROM spells WHERE state = 'waiting'`);
  await expect.poll(stored).toMatchObject({ tool: 'Edit' });
  const stoppedAt = Date.now();
  await Promise.all([once(hub.child, 'exit'), hub.post('/api/hub/stop')]);
  expect(stored().ended_at).toBeGreaterThanOrEqual(stoppedAt);
});

test('a pulse notices a crash that no file announces, and then no timer is left', async () => {
  const { home, entry } = staged((stage) => stage.working('Till'));
  vi.useFakeTimers({ toFake: ['setTimeout', 'setInterval', 'clearTimeout', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const where = { home: home.dir, claudeDirs: [], appDirs: [], roots: [] };
  const live = new LiveBoard([new ClaudeAgent(new Disk(where, ps), { home: '' })], new MarkStore());
  onTestFinished(() => live.close());
  const errands = [];
  await new Recorder(live, { run: async (task) => errands.push(task) }).begin();

  await entry.kill();
  await vi.advanceTimersByTimeAsync(15_000);
  await vi.waitFor(() => expect(live.latest.sessions).toMatchObject([{ state: 'error' }]));
  await vi.advanceTimersByTimeAsync(10 * 60_000);
  expect(vi.getTimerCount()).toBe(0);
  const boardFacts = errands.flatMap(({ observations }) => observations?.boardFacts ?? []);
  expect(boardFacts.at(-1).crashedAt).toBeGreaterThan(0);
});

test('work from before the hub has no zero for its waits, though the session is watched now', async () => {
  const { hub } = await withHub((stage) => stage.finished('Till'));
  const unknown = { workingMs: 5000, unmeasuredMs: 5000, waitingMs: null };
  const review = await reviewFrom(hub);
  expect(review).toMatchObject({ totals: unknown, projects: [unknown], sessions: [unknown] });
});

test('a crash is one error, and the work stops there', async () => {
  const { hub, id, entry } = await withHub((stage) => stage.working('Till'));
  await hub.post('/api/marks', { ids: [id], action: 'alias', alias: 'Mine' });
  await entry.kill();
  const { sessions } = await reviewFrom(hub);
  expect(sessions).toMatchObject([{ title: 'Mine', errors: 1 }]);
  expect((await reviewFrom(hub)).sessions).toEqual(sessions);
});

test.each([
  ['history-corrupt', (home) => home.write('state/history.db', 'Long enough, but no database')],
  [
    'history-unavailable',
    (home) => mkdirSync(home.path('state', 'history.db'), { recursive: true }),
  ],
])(
  '%s stops neither the board nor the marks, and mends without a restart',
  async (error, spoil) => {
    const { hub, home, stage, id } = await withHub((stage, home) => {
      spoil(home);
      return stage.waiting('Till');
    });
    const path = home.path('state', 'history.db');
    const answer = await hub.call('/api/review');
    expect([answer.status, await answer.json()]).toEqual([503, { error, detail: path }]);
    expect((await home.run(['review', ...stage.flags])).stderr).toContain(path);
    expect((await hub.post('/api/marks', { ids: [id], action: 'pin' })).ok).toBe(true);
    expect(await hub.session(id)).toMatchObject({ state: 'waiting', pinned: true });

    rmSync(path, { recursive: true });
    expect((await reviewFrom(hub)).waits).toMatchObject([{ count: 1 }]);
  },
);

test('the routes need the key, and name the field that is wrong', async () => {
  const { hub } = await withHub();
  for (const route of ['review', 'review.csv']) {
    expect((await fetch(`${hub.url}/api/${route}`)).status).toBe(401);
  }
  const wrong = {
    'days=0': 'days',
    'days=1.5': 'days',
    'days=7&to=2026-01-01': 'days',
    'to=2026-01-01': 'from',
    'from=2026-02-30&to=2026-03-01': 'from',
    'from=2026-03-02&to=2026-03-01': 'to',
    'from=2020-01-01&to=2026-01-01': 'to',
    'zone=Mars/Olympus': 'zone',
  };
  for (const [search, field] of Object.entries(wrong)) {
    expect(await reviewFrom(hub, `?${search}`), search).toMatchObject({
      error: 'bad-request',
      field,
    });
  }
  const { period } = await reviewFrom(hub, '?from=2026-03-01&to=2026-03-31&zone=Asia/Tokyo');
  expect(period).toEqual({ from: '2026-03-01', to: '2026-03-31', zone: 'Asia/Tokyo' });
});

onLinux(
  'history’s process is replaced if it dies, and leaves when there is nothing to do',
  async () => {
    const { hub } = await withHub((stage) => stage.finished('Till'));
    await until(async () => {
      await reviewFrom(hub);
      process.kill(clerkOf(hub), 'SIGKILL');
    });
    await expect.poll(() => reviewFrom(hub)).toMatchObject({ totals: { sessions: 1 } });
    await until(() => expect(() => clerkOf(hub)).toThrow('no history process'));
  },
);
