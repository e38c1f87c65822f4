import { once } from 'node:events';
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
} from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Disk } from '../../src/agents/claude/files/disk.ts';
import { ps } from '../../src/system/ps.ts';
import { freePort } from '../support/free-port.js';
import { staged, withHub } from '../support/hub.js';
import * as r from '../support/records.js';

const onLinux = test.runIf(process.platform === 'linux');
const MB = 2 ** 20;
const figure = ({ child }, file, name) =>
  Number(new RegExp(`${name}:\\s*(\\d+)`).exec(readFileSync(`/proc/${child.pid}/${file}`))[1]);
const diskOf = ({ dir }) => new Disk({ home: dir, claudeDirs: [], appDirs: [], roots: [] }, ps);

function fakeTime(...toFake) {
  vi.useFakeTimers({ toFake });
  onTestFinished(() => vi.useRealTimers());
}

onLinux(
  'a transcript of 3.7 GB with a line of many MB takes bounded reads and memory',
  async () => {
    const { hub, id, append } = await withHub((stage) => {
      const session = stage.finished('Huge');
      // A hole, which takes no room on the disk.
      truncateSync(session.path, 3700 * MB);
      appendFileSync(session.path, '\n');
      session.append(r.result(r.secondsAgo(9), 'Read', 'x'.repeat(20 * MB)));
      session.append(...r.turn(Date.now(), { tokens: 1234 }));
      return session;
    });
    expect(await hub.session(id)).toMatchObject({ context: { tokens: 1234 } });
    append(r.reply(Date.now(), 'Done.', { tokens: 2345 }));
    await expect.poll(() => hub.session(id)).toMatchObject({ context: { tokens: 2345 } });
    expect(figure(hub, 'io', 'rchar')).toBeLessThan(400 * MB);
    expect(figure(hub, 'status', 'VmHWM') * 1024).toBeLessThan(300 * MB);
  },
);

test('a title and a pull request far before the tail are found in the background', async () => {
  const filler = Array.from({ length: 400 }, () => r.reply(r.minutesAgo(1), 'x'.repeat(2000)));
  const records = [r.prLink(5), ...filler];
  const { hub, id } = await withHub((stage) => stage.closed('Far back', { records }));
  await expect
    .poll(() => hub.session(id))
    .toMatchObject({ title: 'Far back', prs: [{ number: 5 }] });
});

onLinux('a limit of 256 open files is enough for 600 projects', async () => {
  const { home } = staged();
  const files = Array.from({ length: 600 }, (_, index) =>
    home.transcript(r.turn(r.minutesAgo(5)), { folder: `project-${index}` }),
  );
  const hub = [process.execPath, home.rookery, '--port', `${await freePort()}`];
  await once(home.spawn('prlimit', ['--nofile=256', ...hub]).stdout, 'data');
  await home.list();

  files[599].append(r.title('Changed'));
  await expect.poll(async () => JSON.stringify(await home.list())).toContain('Changed');
  expect(await home.list()).toMatchObject({ sessions: { length: 600 }, notices: [] });
});

test('a change whose event was lost is found by the slow rescan', async () => {
  const { home, append } = staged((stage) => stage.closed('Before'));
  fakeTime('performance');
  // Never told to watch, so every event is lost.
  const disk = diskOf(home);
  const title = async () => (await disk.read()).transcripts[0].transcript.autoTitle;
  await title();
  append(r.title('After'));
  expect([await disk.poll(), await title()]).toEqual([false, 'Before']);
  vi.advanceTimersByTime(60_000);
  expect([await disk.poll(), await title()]).toEqual([true, 'After']);
});

test('a project folder that is removed and made again is still watched', async () => {
  const { hub, home, stage } = await withHub((stage) => stage.closed('First'));
  const titles = async () => (await hub.board()).sessions.map(({ title }) => title);
  await titles();
  rmSync(home.path('.claude/projects/-work-shop'), { recursive: true });
  const { append } = stage.closed('Second');
  await expect.poll(titles).toEqual(['Second']);
  append(r.title('Third'));
  await expect.poll(titles).toEqual(['Third']);
});

test('half a JSON file keeps its last good value', async () => {
  const { hub, id, entry } = await withHub((stage) => stage.waiting('Asks'));
  await hub.board();
  truncateSync(entry.path, 40);
  await expect.poll(async () => (await hub.board()).notices).toMatchObject([{ count: 1 }]);
  expect(await hub.session(id)).toMatchObject({ state: 'waiting', live: true });
});

test('bad files and lines are passed over, and counted for doctor', async () => {
  const { home, stage, path, append } = staged((stage) => stage.waiting('Asks'));
  append({ type: 'from-the-future' });
  appendFileSync(path, 'not JSON\n[1, 2]\n{"type":"user","mess');
  home.write('.claude/sessions/1.json', '{"pid":');
  home.write('.claude/jobs/bad/state.json', 'null');
  home.write('desktop/account/org/local_bad.json', Buffer.from([0xff, 0, 1]));
  home.write('.claude/projects/-work-shop/noise.jsonl', Buffer.alloc(5000, 0xfe));
  mkdirSync(home.path('.claude/projects/-work-shop/folder.jsonl'));

  expect((await home.list(...stage.flags)).sessions).toMatchObject([{ state: 'waiting' }]);
  const { stdout } = await home.run(['doctor', ...stage.flags]);
  expect(stdout).toMatch(/Unreadable files +3\n +Skipped lines +2\n.*unknown types +1\n/);
});

test('one reply in several records counts once, and a subagent’s is not the session’s context', async () => {
  const same = { id: 'same' };
  const parts = [r.thinking(Date.now(), same), r.reply(Date.now(), 'Done.', same)];
  const records = [...parts, ...r.sidechain(r.reply(Date.now(), 'Mine', { tokens: 999 }))];
  const { home } = staged((stage) => stage.closed('Split', { records }));
  expect((await home.list()).sessions).toMatchObject([{ context: { tokens: 20_000 } }]);
});

test('a profile that is swapped for a copy is watched in its place', async () => {
  const { hub, home, id, ask } = await withHub((stage) => stage.working('Busy'));
  await hub.board();
  renameSync(home.path('.claude'), home.path('old'));
  cpSync(home.path('old'), home.path('.claude'), { recursive: true });
  ask();
  await expect.poll(() => hub.session(id)).toMatchObject({ state: 'waiting' });
});

test('a folder that becomes a repository gives its project a new name', async () => {
  const { hub, home, id } = await withHub((stage, home) =>
    stage.working('New', { entry: { cwd: home.path('code', 'app') } }),
  );
  expect(await hub.session(id)).toMatchObject({ project: 'code' });
  mkdirSync(home.path('code', 'app', '.git'), { recursive: true });
  await hub.post('/api/refresh');
  await expect.poll(() => hub.session(id)).toMatchObject({ project: 'app' });
});
