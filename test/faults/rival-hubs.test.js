import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { version } from '../../src/core/version.ts';
import { lockHub } from '../../src/store/locks.ts';
import { freePort } from '../support/free-port.js';
import { reviewIn } from '../support/history.js';
import { ROOKERY } from '../support/home.js';
import { staged } from '../support/hub.js';

const withSockets = test.skipIf(process.platform === 'win32');

function scene() {
  const made = staged((stage) => stage.waiting('Asks'));
  made.home.beforeRemoval(() => made.home.run(['stop']));
  return made;
}

test('of five that start at once on a dead hub’s socket, one becomes the hub', async () => {
  const { home } = scene();
  await (await home.hub()).kill();
  expect((await home.run(['stop'])).stdout).toBe('No hub is running.\n');

  // Each has a port of its own, so that only the state folder can keep them apart.
  const ports = await Promise.all(Array.from({ length: 5 }, freePort));
  const starts = await Promise.allSettled(ports.map((port) => home.hub(['--port', `${port}`])));
  const [winner, ...others] = starts.flatMap(({ value }) => value ?? []);
  expect(others).toEqual([]);
  for (const { message } of starts.flatMap(({ reason }) => reason ?? [])) {
    expect(message).toContain('The running hub has other settings: --port');
  }
  expect((await home.run([])).stdout).toContain(`Already running: ${winner.url}`);
});

test('commands that start a hub at once all get the same one', async () => {
  const { home } = scene();
  const args = ['open', '--no-open', '--port', `${await freePort()}`];
  const runs = await Promise.all([1, 2, 3].map(() => home.run(args)));
  expect(runs.map(({ code, stderr }) => [code, stderr])).toEqual(runs.map(() => [0, '']));
});

test.each([
  ['a hub', true],
  ['none', false],
])('twenty restarts at once, beside %s, all succeed and leave one hub', async (_, isUp) => {
  const { home } = scene();
  const port = await freePort();
  home.write('.config/rookery/config', `--port ${port}`);
  const old = isUp ? await home.hub(['--port', `${port}`, '--read-only']) : undefined;
  const runs = await Promise.all(Array.from({ length: 20 }, () => home.run(['restart'])));
  expect(runs.map(({ code, stderr }) => [code, stderr])).toEqual(runs.map(() => [0, '']));
  const hello = () => fetch(`http://127.0.0.1:${port}/api/hello`).then((answer) => answer.json());
  expect(await hello()).toMatchObject({ readOnly: isUp });
  expect(old?.child.exitCode).not.toBe(null);
  await home.run(['stop']);
  await expect(hello()).rejects.toThrow();
});

withSockets('a suspended hub holds up no reading, and the other commands name it', async () => {
  const { home } = scene();
  const { child } = await home.hub();
  child.kill('SIGSTOP');
  expect(await home.run(['status'])).toEqual({ code: 0, stdout: '1 needs you\n', stderr: '' });
  for (const command of ['stop', 'restart', 'doctor']) {
    const { stdout, stderr } = await home.run([command]);
    expect(stdout + stderr).toContain(`kill -CONT ${child.pid}`);
  }
  child.kill('SIGCONT');
});

withSockets('a hub that has lost its socket is named, and gets no rival', async () => {
  const { home } = scene();
  const hub = await home.hub();
  rmSync(home.path('state', 'hub.sock'));
  const start = async (...command) => home.run([...command, '--port', `${await freePort()}`]);
  const runs = [start(), start('restart'), ...['stop', 'doctor'].map((name) => home.run([name]))];
  for (const { stdout, stderr } of await Promise.all(runs)) {
    expect(stdout + stderr).toContain(`(process ${hub.child.pid}) does not answer`);
  }
});

test('a hub that holds the lock and has no address yet is not taken for a busy port', async () => {
  const { home } = scene();
  mkdirSync(home.path('state'));
  const lock = lockHub(home.path('state'));
  const start = async (...command) => home.run([...command, '--port', `${await freePort()}`]);
  const runs = await Promise.all([start(), start('open', '--no-open')]);
  lock.release();
  const refused = { code: 1, stderr: expect.stringContaining('Another hub has the state folder') };
  expect(runs).toMatchObject([refused, refused]);
});

test('a killed hub is not taken for the stranger that has its pid', async () => {
  const { home, entry } = scene();
  await (await home.hub()).kill();
  const address = JSON.parse(readFileSync(home.path('state', 'hub.json')));
  home.write('state/hub.json', { ...address, pid: entry.pid });
  expect((await home.run(['stop'])).stdout).toBe('No hub is running.\n');
});

/** This build under an earlier number. */
function olderBuildIn(home) {
  const dist = home.path('older');
  cpSync(dirname(ROOKERY), dist, { recursive: true });
  for (const name of readdirSync(dist, { recursive: true })) {
    if (!name.endsWith('.js')) continue;
    const path = join(dist, name);
    writeFileSync(path, readFileSync(path, 'utf8').replaceAll(`"${version}"`, '"0.0.1"'));
  }
  return dist;
}

test('an older hub whose files are gone is read, named, and replaced with its flags and marks', async () => {
  const { home, id } = scene();
  const dist = olderBuildIn(home);
  home.rookery = join(dist, 'rookery.js');
  const old = await home.hub(['--read-only']);
  await old.post('/api/marks', { ids: [id], action: 'pin' });
  home.rookery = ROOKERY;
  rmSync(dist, { recursive: true });

  expect((await home.list()).sessions).toMatchObject([{ pinned: true }]);
  expect(await reviewIn(home)).toMatchObject({ totals: { sessions: 1 } });
  for (const command of [['--read-only'], ['open', '--no-open']]) {
    expect((await home.run(command)).stderr).toMatch(/is version 0\.0\.1.*rookery restart\n/s);
  }

  await home.run(['restart']);
  expect((await home.run(['--read-only'])).stdout).toContain(`Already running: ${old.url}`);
  expect((await (await old.call('/api/hello')).json()).version).toBe(version);
  expect(await old.session(id)).toMatchObject({ pinned: true });
});
