import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { beforePlugin } from '../live/with-plugin.js';
import { NO_TMUX } from '../support/claude.js';
import { Home } from '../support/home.js';
import { copyOfPackage } from '../support/package.js';

async function begin() {
  const story = await beforePlugin();
  const { home, claude } = story;
  return {
    ...story,
    rookery: (...args) => home.run(args, claude.env),
    installed: async () =>
      JSON.parse(await claude.run('plugin', 'list', '--json')).filter(({ id }) =>
        /^rookery/.test(id),
      ),
    errand: (name) =>
      home.run([name], claude.env, home.path('state', 'plugin', 'dist', 'errand.js')),
  };
}

describe.skipIf(NO_TMUX)('with the real claude command', () => {
  test('install and uninstall can be repeated, and leave the user’s settings alone', async () => {
    const { home, rookery, installed } = await begin();
    home.write('.claude/settings.json', { model: 'opus' });
    for (const _ of [1, 2]) expect((await rookery('install')).stdout).toContain('Installed');
    const folder = home.path('state', 'plugin');
    expect(await installed()).toMatchObject([{ enabled: true, readFromFolder: folder }]);

    expect((await rookery('uninstall')).stdout).toContain('Removed');
    expect(await rookery('uninstall')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('not installed'),
    });
    expect([await installed(), existsSync(folder)]).toEqual([[], false]);
    expect(JSON.parse(readFileSync(home.path('.claude/settings.json'))).model).toMatch('opus');
  });

  test('a malformed settings.json is left as it is, and the failure names it', async () => {
    const { home, rookery } = await begin();
    const half = '{ "model": "opus", "permissions": {';
    const path = home.write('.claude/settings.json', half);
    const outcome = await rookery('install');
    expect(readFileSync(path, 'utf8')).toBe(half);
    expect(outcome).toMatchObject({ code: 1, stderr: expect.stringContaining('settings.json') });
  });

  test('another copy is replaced only with --force', async () => {
    const { home, claude, rookery, installed } = await begin();
    const other = copyOfPackage(home.path('other'));
    await claude.run('plugin', 'install', 'rookery', '--marketplace', other);

    const { code, stderr } = await rookery('install');
    expect([code, stderr]).toEqual([
      1,
      expect.stringMatching(/other[\s\S]*rookery install --force/),
    ]);
    expect(await installed()).toMatchObject([{ readFromFolder: other }]);
    await rookery('install', '--force');
    expect(await installed()).toMatchObject([{ readFromFolder: home.path('state', 'plugin') }]);
  });

  test('the copy stays while another profile loads it, and a bare uninstall finds that one', async () => {
    const { home, rookery } = await begin();
    home.write('work/settings.json', {});
    await rookery('install');
    await rookery('install', '--claude-dir', 'work');
    await rookery('uninstall', '--claude-dir', '.claude');
    expect(existsSync(home.path('state', 'plugin'))).toBe(true);
    expect((await rookery('uninstall')).stdout).toContain(
      `Removed the plugin from ${home.path('work')}`,
    );
    expect(existsSync(home.path('state', 'plugin'))).toBe(false);
  });

  test('ten starts give one hub, after the package that installed it has gone', async () => {
    const { home, hub, rookery, errand } = await begin();
    home.rookery = `${copyOfPackage(home.path('npx'))}/dist/rookery.js`;
    await rookery('install');
    rmSync(home.path('npx'), { recursive: true });

    const outcomes = await Promise.all(Array.from({ length: 10 }, () => errand('start')));
    const introduction = { stateDir: home.path('state'), language: 'en' };
    expect(outcomes.map(({ stdout }) => JSON.parse(stdout))).toEqual(Array(10).fill(introduction));
    await expect.poll(hub.board).toMatchObject({ notices: [] });
    expect((await errand('stop')).stdout).toContain('Stopped');
    await expect(hub.board()).rejects.toThrow();
  });

  test('installing again restarts a hub that runs from the copy, and an upgrade renews the copy', async () => {
    const { home, hubPid, rookery, errand } = await begin();
    await rookery('install');
    await errand('start');
    const before = hubPid();
    await rookery('install');
    expect(hubPid()).toSatisfy((pid) => pid && pid !== before);

    const manifest = home.write('state/plugin/package.json', { version: '0.0.9' });
    await rookery('restart');
    const { version } = JSON.parse(readFileSync(manifest));
    expect(`${version}\n`).toBe((await rookery('--version')).stdout);
  });

  test('a hub that can’t start is explained, and is no failure of the session’s', async () => {
    const { home, rookery, errand } = await begin();
    await rookery('install');
    home.write('.config/rookery/config', '--prot 1');
    const { code, stdout } = await errand('start');
    expect([code, JSON.parse(stdout).problem]).toEqual([0, expect.stringContaining('line 1')]);
  });

  test('claude plugin validate and claude plugin test pass', async () => {
    const { home, claude } = await begin();
    const folder = copyOfPackage(home.path('package'));
    expect(await claude.run('plugin', 'validate', '--strict', folder)).toContain('passed');
    cpSync(new URL('../../plugin/test', import.meta.url), `${folder}/test`, { recursive: true });
    expect(
      await claude.run('plugin', 'test', folder).catch(({ stdout, stderr }) => stdout + stderr),
    ).toMatch(/[1-9]\d* pass\s+0 fail/);
  });
});

test.skipIf(process.platform === 'win32')('an old Claude Code gets a clear message', async () => {
  const home = new Home();
  const claude = home.standIn('claude', () => console.log('2.1.196 (Claude Code)'));
  const { code, stderr } = await home.run(['install'], claude.env);
  expect([code, claude.calls()]).toEqual([1, [['--version']]]);
  expect(stderr).toMatch(/needs Claude Code 2\.1\.\d+ or later, and this is 2\.1\.196/);
  expect(existsSync(home.path('state', 'plugin'))).toBe(false);
});
