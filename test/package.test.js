// The ways to install Rookery, each from a copy: building here would pull `dist` from under other tests.
import { execFile } from 'node:child_process';
import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import spawn from 'cross-spawn';
import { describe, expect, test } from 'vitest';
import { root } from '../scripts/install.js';
import { beforePlugin } from './live/with-plugin.js';
import { NO_TMUX } from './support/claude.js';
import { reviewFrom } from './support/history.js';
import { Home } from './support/home.js';
import { secondsAgo, title, turn } from './support/records.js';

/** All that npm gets of this machine's settings: how to reach the registry, and its cache. */
const NPM_SETTINGS = ['registry', 'cache', 'cafile', 'proxy', 'https-proxy', 'noproxy'];
const NETWORK_VARIABLES = ['NODE_EXTRA_CA_CERTS', 'HTTPS_PROXY', 'https_proxy', 'NO_PROXY'];
const WINDOWS_VARIABLES = ['ComSpec', 'PATHEXT', 'TEMP'];

describe('installed outside the checkout', { timeout: 300_000 }, () => {
  test('a packed tarball holds the product and nothing else, and runs', async () => {
    const home = new Home();
    const npm = await npmIn(home);
    const tarball = await pack(home, npm);
    const installed = await installAndRun(home, npm, tarball);
    // Most of it is Node 20's SQLite, for eight platforms. The pictures are over 2 MB.
    expect(statSync(tarball).size).toBeLessThan(14 * 2 ** 20);
    expectWhole(installed, home.path('source'));
    expectLicences(installed);
  });

  test.skipIf(NO_TMUX)(
    '/plugin install of the unpacked tarball gives the whole product',
    async () => {
      const { home, claude, hub, shows } = await beforePlugin();
      await output('tar', ['-xzf', await pack(home, await npmIn(home))], { cwd: home.dir });
      rmSync(home.path('source'), { recursive: true });

      const terminal = await claude.open();
      await terminal.enter('/plugin install rookery --marketplace ../package');
      await terminal.sees('Add marketplace?');
      await terminal.pressUntil('y', '❯ Install for you');
      await terminal.pressUntil('Enter', 'Plugin is now active');

      await shows(terminal.id, { live: true });
      expect((await hub.post('/api/marks', { ids: [terminal.id], action: 'pin' })).status).toBe(
        200,
      );
      expect((await hub.board()).notices).toEqual([]);
      expect(await (await fetch(hub.url)).text()).toContain('<title>Rookery');
    },
  );

  test('a git URL runs', async () => {
    const home = new Home();
    const source = await copyOfCheckout(home);
    const git = (...args) => promisify(execFile)('git', args, { cwd: source, env: home.env });
    await git('init');
    await git('add', '.');
    await git('-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-m', 'All');

    expectLicences(await installAndRun(home, await npmIn(home), `git+${pathToFileURL(source)}`));
  });
});

async function pack(home, npm) {
  const source = await copyOfCheckout(home);
  symlinkSync(join(root, 'node_modules'), join(source, 'node_modules'), 'junction');
  const printed = await npm(['pack', '--pack-destination', home.dir], source);
  return home.path(printed.split('\n').at(-1));
}

async function installAndRun(home, npm, spec) {
  const app = home.path('app');
  home.write('app/package.json', { private: true });
  await npm(['install', spec], app);
  const { id } = home.transcript([...turn(secondsAgo(60)), title('Mend the till')]);

  const listed = JSON.parse(await npm(['exec', '--no', '--', 'rookery', 'list', '--json'], app));
  expect(listed).toMatchObject({ version: 1, sessions: [{ id, title: 'Mend the till' }] });

  const installed = join(app, 'node_modules', 'rookery');
  home.rookery = join(installed, 'dist', 'rookery.js');
  const hub = await home.hub();
  expect(await hub.session(id)).toMatchObject({ title: 'Mend the till' });
  const page = await (await fetch(hub.url)).text();
  expect(page).toContain('<title>Rookery');
  for (const [, path] of page.matchAll(/(?:src|href)="\.?(\/[^"]+)"/g)) {
    expect((await fetch(hub.url + path)).status, path).toBe(200);
  }
  // Both need SQLite, and the review a process and a thread of its own.
  expect((await hub.post('/api/marks', { ids: [id], action: 'pin' })).status).toBe(200);
  expect(await reviewFrom(hub)).toMatchObject({ sessions: [{ id, prompts: 1 }] });
  await hub.kill();
  expect(await home.list()).toMatchObject({ sessions: [{ pinned: true }], notices: [] });
  expect(hub.output()).not.toMatch(/warning/i);
  return installed;
}

const filesIn = (dir) =>
  readdirSync(dir, { recursive: true })
    .filter((name) => statSync(join(dir, name)).isFile())
    .map((name) => name.replaceAll(sep, '/'))
    .sort();

function expectWhole(installed, source) {
  const files = filesIn(installed);
  const shipped =
    /^(dist|\.claude-plugin|docs)\/|^(LICENSE|(README.*|CONTRIBUTING|NOTICE|SECURITY)\.md|package\.json)$/;
  rmSync(join(source, 'node_modules'));
  expect(files).toEqual(filesIn(source).filter((name) => shipped.test(name)));
  expect(files.filter((name) => /\.(map|tsx|log|tgz)$|\.test\.|(?<!\.d)\.ts$/.test(name))).toEqual(
    [],
  );
  const manifest = JSON.parse(readFileSync(join(installed, 'package.json')));
  const brought = Object.keys({ ...manifest, ...manifest.scripts });
  expect(brought.filter((key) => /^(?!dev)\w*dependencies$|install$/i.test(key))).toEqual([]);

  for (const name of files.filter((each) => /^dist\/(chunks\/)?[^/]+\.js$/.test(each))) {
    const code = readFileSync(join(installed, name), 'utf8');
    expect([name, code.includes(source)]).toEqual([name, false]);
    for (const [, wanted] of code.matchAll(/\brequire\("([^"]+)"\)/g)) {
      const isThere = isBuiltin(wanted) || existsSync(join(installed, name, '..', wanted));
      expect([name, wanted, isThere]).toEqual([name, wanted, true]);
    }
  }
}

function expectLicences(installed) {
  const read = (...names) => readFileSync(join(installed, ...names), 'utf8');
  const lists = ['dist', 'dist/page'].map((dir) => read(dir, 'THIRD-PARTY-LICENSES.md'));
  const entries = lists.flatMap((list) => list.split(/\n## (?=\S+ - \d)/).slice(1));
  expect(entries.length).toBeGreaterThan(20);
  for (const entry of entries) {
    const [, name, kind] = /^(\S+) .*\((.+)\)/.exec(entry);
    expect([name, kind]).toEqual([
      name,
      expect.stringMatching(/^(MIT|ISC|Apache-2\.0|BSD-[23]-Clause)$/),
    ]);
    if (!/copyright/i.test(entry)) expect(read('NOTICE.md')).toContain(`## ${name}`);
  }
  const copied = filesIn(join(installed, 'dist', 'node_modules'));
  for (const name of copied.filter((each) => each.endsWith('package.json')))
    expect(copied).toContain(name.replace('package.json', 'LICENSE'));
}

/** The working files and not the last commit, so that a change is tested before it is committed. */
async function copyOfCheckout(home) {
  const args = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  const names = (await output('git', args, { cwd: root })).split('\0');
  for (const name of names.filter((each) => each && existsSync(join(root, each)))) {
    cpSync(join(root, name), home.path('source', name));
  }
  return home.path('source');
}

async function npmIn(home) {
  const env = { ...home.env, npm_config_update_notifier: 'false' };
  for (const name of [...NETWORK_VARIABLES, ...WINDOWS_VARIABLES]) env[name] = process.env[name];
  const settings = await output('npm', ['config', 'get', ...NPM_SETTINGS], { cwd: root });
  for (const [, name, value] of settings.matchAll(/^([\w-]+)=(.+)$/gm)) {
    if (value !== 'null') env[`npm_config_${name.replace('-', '_')}`] = value;
  }
  const flags = ['--prefer-offline', '--no-audit', '--no-fund'];
  return (args, cwd) => output('npm', [...flags, ...args], { cwd, env });
}

/** Through cross-spawn, because on Windows npm is a batch file. */
function output(program, args, options) {
  const child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  const said = { stdout: '', stderr: '' };
  for (const name of Object.keys(said)) child[name].on('data', (data) => (said[name] += data));
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (code) => {
      if (code === 0) resolve(said.stdout.trim());
      else reject(new Error(`${program} ${args.join(' ')}\n${said.stdout}${said.stderr}`));
    });
  });
}
