import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '../support/free-port.js';
import { Home } from '../support/home.js';

/** The words of the command that a message offers to paste. */
const offered = ({ stderr }) => /^ {2}rookery (.*)$/m.exec(stderr)[1].split(' ');

function homeWithBackgroundHub() {
  const home = new Home();
  home.beforeRemoval(() => home.run(['stop']));
  return home;
}

test('a second start finds the first, and exits without printing the key', async () => {
  const home = new Home();
  const hub = await home.hub();
  const { code, stdout } = await home.run([]);
  expect([code, stdout.split('\n')[0]]).toEqual([0, `Already running: ${hub.url}`]);
  expect(stdout).not.toContain(hub.key);
});

test('a flag that the running hub lacks fails, with a line that keeps it and one that restarts', async () => {
  const home = homeWithBackgroundHub();
  const hub = await home.hub();
  const refused = await home.run(['--read-only']);
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('--read-only.') });
  expect(refused.stderr).toContain('keep them: rookery config add --read-only\n');

  expect((await home.run(offered(refused))).stdout).toContain(hub.url);
  await expect.poll(() => hub.child.exitCode).toBe(0);
  expect((await home.run(['--read-only'])).stdout).toContain('Already running');
  await home.run(['restart']);
  expect((await home.run(['--read-only'])).stdout).toContain(`Already running: ${hub.url}`);
  const moved = await home.run(['restart', '--port', `${hub.port}`]);
  expect(moved.stdout).toContain('no longer has: --read-only');
});

test('a restart after a crash keeps the flags and variables', async () => {
  const home = homeWithBackgroundHub();
  const hub = await home.hub(['--reap'], { ROOKERY_READ_ONLY: '1' });
  await hub.kill();
  expect((await home.run(['restart'])).stdout).toContain(hub.url);
  const { settings } = await (await hub.call('/api/hub')).json();
  expect(settings).toMatchObject({ readOnly: true, given: { reap: true } });
});

test('the restart line keeps the hub’s other flags, but for those that can’t stay', async () => {
  const home = new Home();
  const hub = await home.hub(['--reap', '--allow-answers']);
  const lineFor = async (...args) => offered(await home.run(args)).join(' ');
  const restart = `restart --port ${hub.port}`;
  expect(await lineFor('--listen')).toBe(`${restart} --reap --allow-answers=local --listen`);
  expect(await lineFor('open', '--read-only')).toBe(`${restart} --read-only --reap`);
  expect(await lineFor('--reap')).toBe(`${restart} --reap`);
});

test('open starts a hub in the background, whose key is in no output or log', async () => {
  const home = homeWithBackgroundHub();
  const port = await freePort();
  const { stdout } = await home.run(['open', '--no-open', '--port', `${port}`]);
  expect(stdout).toContain(`http://127.0.0.1:${port}/#code=`);
  const [key, log] = ['key', 'hub.log'].map((name) => readFileSync(home.path('state', name)));
  expect(stdout + log).not.toContain(`${key}`.trim());

  expect((await home.run(['stop'])).stdout).toBe('Stopped.\n');
  await expect(fetch(`http://127.0.0.1:${port}`)).rejects.toThrow();
  expect((await home.run(['stop'])).stdout).toBe('No hub is running.\n');
});

test('a busy port is named, with a free one to paste', async () => {
  const other = createServer((_, answer) => answer.end('Hello')).listen(0, '127.0.0.1');
  onTestFinished(() => other.close());
  await once(other, 'listening');
  const { port } = other.address();
  const home = new Home();
  const refused = await home.run(['--read-only', '--port', `${port}`]);
  expect(refused.stderr).toContain(`Port ${port} is in use by another program.`);
  expect(offered(refused)).toEqual(['--port', expect.any(String), '--read-only']);
  expect((await home.hub(offered(refused))).port).toBeGreaterThan(port);
});

test('the demo and the real board are never taken for each other', async () => {
  const home = new Home();
  const [demo, real] = [await home.hub(['--demo']), await new Home().hub()];
  const start = (hub, ...flags) => home.run([...flags, '--port', `${hub.port}`]);
  expect((await start(demo)).stderr).toContain('showing the demo, not your sessions');
  expect((await start(real, '--demo')).stderr).toMatch(/not the demo.*--demo/s);
  expect((await start(real)).stderr).toContain('another state folder');
  expect((await start(demo, '--demo')).stdout).toContain('Already running');
});

test('a state folder that can’t be made is named', async () => {
  const home = new Home();
  home.write('state', 'A file is in the way');
  const { code, stderr } = await home.run(['--port', `${await freePort()}`]);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/can’t write to .*ROOKERY_HOME/)]);
});
