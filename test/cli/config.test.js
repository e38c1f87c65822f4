import { chmodSync, lstatSync, mkdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withFlags, withoutFlags } from '../../src/config/config-edit.ts';
import { parseConfig } from '../../src/config/config-file.ts';
import { freePort } from '../support/free-port.js';
import { Home } from '../support/home.js';

const CONFIG = '.config/rookery/config';
const configOf = (home) => readFileSync(home.path(CONFIG), 'utf8');

// biome-ignore format: a table
test.each([
  ['', { reap: true }, '--reap\n'],
  ['# Mine', { reap: true, listen: false }, '# Mine\n--reap\n--listen=off\n'],
  ['\ufeff--port 9000 # why\r\n', { port: 9001, reap: true }, '\ufeff--port 9001 # why\r\n--reap\r\n'],
  ['  --reap --port 80\n--port 9000\n', { port: 9001 }, '  --reap --port 9001\n'],
  ['--listen # phone\n', { 'listen-lan': 7000 }, '--listen-lan=7000 # phone\n'],
  ['--remote a,b\n', { remote: ['b', 'c'] }, '--remote a,b\n--remote c\n'],
  ['# --reap\n', { reap: true }, '# --reap\n--reap\n'],
])('adding to %j', (before, added, after) => {
  expect(withFlags(before, added, '/home')).toBe(after);
});

// biome-ignore format: a table
test.each([
  ['# Mine\n--reap\n\n--no-open', { flag: 'reap' }, '# Mine\n\n--no-open'],
  ['\ufeff--port 9000 # why\r\n', { flag: 'port' }, '\ufeff# why\r\n'],
  ['－－ｒｅａｐ\n--prot 1 --reap\n', { flag: 'reap' }, '--prot 1\n'],
  ['--remote a,b\n--remote c\n', { flag: 'remote', values: ['a'] }, '--remote b\n--remote c\n'],
  ['--remote a,b\n--remote c\n', { flag: 'remote' }, ''],
])('removing from %j', (before, removal, after) => {
  expect(withoutFlags(before, [removal], '/home')).toBe(after);
});

test('a folder of any name reads back as it was added', () => {
  const name = fc.string({ unit: fc.constantFrom(...'a #-\\"家$~'), minLength: 1 });
  const property = fc.property(name, (odd) => {
    const added = { 'projects-dir': `/work/${odd}x` };
    expect(parseConfig(withFlags('', added, '/home'), '/home')).toEqual(added);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('each added flag reaches the running hub, which keeps the ones before and its own', async () => {
  const home = new Home();
  home.beforeRemoval(() => home.run(['stop']));
  const hub = await home.hub(['--reap']);
  const settings = async () => (await (await hub.call('/api/hub')).json()).settings;
  const port = await freePort();

  await home.run(['config', 'add', '--allow-answers']);
  expect((await home.run(['config', 'add', `--listen=${port}`])).stdout).toContain(hub.url);
  expect(await settings()).toMatchObject({ answers: 'local', phone: { port }, reap: true });
  expect((await home.run(['config'], { ROOKERY_ALLOW_ANSWERS: 'all' })).stdout).toMatch(
    /--reap +the running hub\n.*=all +ROOKERY_ALLOW_ANSWERS\n.*=local +config file +overridden/,
  );

  const busy = await home.run(['config', 'add', '--port', `${port}`]);
  expect(busy).toMatchObject({ code: 1, stderr: expect.stringMatching(/config add --port \d+\n/) });

  await home.run(['config', 'remove', '--allow-answers', '--reap']);
  expect((await settings()).answers).toBeUndefined();
  expect(await settings()).toMatchObject({ phone: { port }, reap: false });
  expect(configOf(home)).toBe(`--listen=${port}\n`);
});

test.each([
  [['add'], /takes add or remove/],
  [['set', '--reap'], /takes add or remove/],
  [['add', '--raep'], /config add --reap/],
  [['add', '--json'], /belongs on the command line/],
  [['add', '--allow-answers'], /can’t be used with --read-only/],
  [['add', '--claude-dir', 'gone'], /gone, which is not a folder/],
  [['remove', '--raep'], /no flag --raep/],
  [['remove', 'read-only'], /is not a flag/],
])('config %j is refused, and changes nothing', async (args, message) => {
  const home = new Home();
  home.write(CONFIG, '--read-only');
  expect((await home.run(['config', ...args])).stderr).toMatch(message);
  expect(configOf(home)).toBe('--read-only');
});

test('a mistake can be removed from a file that is linked from elsewhere', async () => {
  const home = new Home();
  const target = home.write('dotfiles/rookery', '--prot 1\n--claude-dir ~/gone\n--reap\n');
  chmodSync(target, 0o644);
  mkdirSync(home.path('.config/rookery'), { recursive: true });
  symlinkSync(target, home.path(CONFIG));
  expect((await home.run(['config'])).stderr).toContain('line 1');
  await home.run(['config', 'remove', '--prot', '--claude-dir', 'gone']);
  expect(configOf(home)).toBe('--reap\n');
  expect(lstatSync(home.path(CONFIG)).isSymbolicLink()).toBe(true);
  expect(statSync(target).mode & 0o777).toBe(0o644);
});

test('a secret is never printed, and makes its file private', async () => {
  const home = new Home();
  chmodSync(home.write(CONFIG, '# Mine\n'), 0o644);
  const topic = 'http://:tk_hunter2@127.0.0.1:9/hunter2';
  const added = await home.run(['config', 'add', '--push', topic]);
  const shown = await home.run(['config'], { ROOKERY_PUSH: `${topic}2` });
  expect(JSON.stringify([added, shown])).not.toContain('hunter2');
  expect(shown.stdout).toMatch(/--push \(hidden\) +ROOKERY_PUSH\n.*\(hidden\) +config file/);
  expect(configOf(home)).toBe(`# Mine\n--push ${topic}\n`);
  expect(statSync(home.path(CONFIG)).mode & 0o777).toBe(0o600);
});

test.each([
  [['--allow-answers', 'all'], '--allow-answers=all'],
  [['--listen', '7000'], '--listen=7000'],
  [['allow-answers'], '--allow-answers'],
])('`config add %s` is offered as it was meant', async (typed, meant) => {
  const { stderr } = await new Home().run(['config', 'add', ...typed]);
  expect(stderr).toContain(`Did you mean:\n\n  rookery config add ${meant}\n`);
});
