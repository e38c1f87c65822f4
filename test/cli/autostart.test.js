import { spawn, spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findProgram } from '../../scripts/find-program.js';
import { loginItemFor } from '../../src/system/autostart.ts';
import { freePort } from '../support/free-port.js';
import { Home, hubAt, ROOKERY } from '../support/home.js';
import { leaveOutFor } from '../support/leave-out.js';

const UNIT = '.config/systemd/user/rookery.service';
const onLinux = test.skipIf(process.platform !== 'linux');

/** Starts what the unit names, with its variables alone, as systemd would. */
function logIn(home) {
  const unit = readFileSync(home.path(UNIT), 'utf8');
  const valuesOf = (key) =>
    [...unit.matchAll(RegExp(`^${key}=(.*)`, 'gm'))]
      .flatMap(([, line]) => line.match(/"(\\.|[^"])*"|\S+/g))
      .map((word) => (word.startsWith('"') ? JSON.parse(word) : word).replaceAll('%%', '%'));
  const env = Object.fromEntries(valuesOf('Environment').map((pair) => pair.split(/=(.*)/)));
  const [program, ...args] = valuesOf('ExecStart').map((word) => word.replaceAll('$$', '$'));
  const child = spawn(program, args, { env: { HOME: home.dir, ...env } });
  home.beforeRemoval(() => child.kill('SIGKILL'));
}

onLinux('the unit is sound, outlasts the package, and goes without a trace', async () => {
  if (!findProgram('systemd-analyze')) leaveOutFor('systemd-analyze');
  const home = new Home();
  home.env.ROOKERY_HOME = home.path('100% "$tate"');
  const systemctl = home.standIn('systemctl');
  for (const part of ['dist', '.claude-plugin', 'package.json', 'LICENSE', 'README.md'])
    cpSync(join(ROOKERY, '../..', part), home.path('npm', part), { recursive: true });
  const port = await freePort();
  home.write('.config/rookery/config', `--port ${port}`);

  const on = await home.run(['autostart', 'on'], systemctl.env, home.path('npm/dist/rookery.js'));
  expect(on).toMatchObject({ code: 0, stdout: expect.stringContaining(home.path(UNIT)) });
  expect(systemctl.calls().at(-1)).toEqual(['--user', 'enable', '--now', 'rookery.service']);
  const env = { ...home.env, XDG_RUNTIME_DIR: home.dir };
  const verified = spawnSync('systemd-analyze', ['--user', 'verify', home.path(UNIT)], { env });
  expect([verified.status, `${verified.stdout}${verified.stderr}`]).toEqual([0, '']);

  const keyOf = () => readFileSync(join(home.env.ROOKERY_HOME, 'key'), 'utf8').trim();
  const hub = hubAt(`http://127.0.0.1:${port}`, keyOf);
  const distDir = async () => (await (await hub.call('/api/hub')).json()).distDir;
  logIn(home);
  await expect.poll(distDir).toBe(home.path('npm/dist/'));
  await home.run(['stop']);
  rmSync(home.path('npm'), { recursive: true });
  logIn(home);
  await expect.poll(distDir).toBe(join(home.env.ROOKERY_HOME, 'autostart/dist/'));

  expect((await home.run(['autostart', 'off'], systemctl.env)).stdout).toContain('does not start');
  expect(existsSync(home.path('.config/systemd'))).toBe(false);
  expect(existsSync(join(home.env.ROOKERY_HOME, 'autostart'))).toBe(false);
  await expect(fetch(hub.url)).rejects.toThrow();
});

onLinux('a systemd that is missing or out of reach is named', async () => {
  const home = new Home();
  const missing = await home.run(['autostart', 'on'], { PATH: home.dir });
  expect(missing).toMatchObject({ code: 1, stderr: expect.stringContaining('no systemctl') });
  expect(existsSync(home.path(UNIT))).toBe(false);

  const { env } = home.standIn('systemctl', () => {
    console.error('Failed to connect to bus');
    process.exit(1);
  });
  const refused = await home.run(['autostart', 'on', '--read-only'], env);
  expect(refused.stdout).toContain('so not --read-only');
  expect(refused.stderr).toMatch(/next login.*Failed to connect to bus.*autostart off/s);
});

test('a path stays text for launchd and for cmd.exe', () => {
  const program = { args: ['/R&D <1>/100%.js'], env: { PATH: '/a&b' } };
  const textOn = (platform) => loginItemFor(platform, '/home', {}, 501).textFor(program);
  expect(textOn('darwin')).toContain('<string>/R&#38;D &#60;1&#62;/100%.js</string>');
  expect(textOn('win32')).toMatch(/set "PATH=\/a&b"\r\n.* node "\/R&D <1>\/100%%.js"\r\n$/);
});
