import { appendFileSync, copyFileSync, existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { freePort } from '../support/free-port.js';
import { Home } from '../support/home.js';
import { staged } from '../support/hub.js';
import {
  introduce,
  joining,
  Machine,
  NO_SSHD,
  watching,
  writeProgram,
} from '../support/machine.js';
import { copyOfPackage } from '../support/package.js';
import { findCondaProgram } from '../support/programs.js';

async function expectTrouble(devbox, trouble, advice, arrange) {
  const { home, stands } = await joining({ devbox }, arrange);
  await stands('devbox', { state: 'offline', trouble });
  expect((await home.run(['list'])).stderr).toMatch(advice);
  return home;
}

/** The start-up file of each shell that only a login reads, and how that adds to PATH. */
const LOGINS = {
  bash: ['.bash_profile', 'printf "Welcome back"; PATH="$HOME/.nvm/bin:$PATH"'],
  zsh: ['.zprofile', 'printf "Welcome back"; PATH="$HOME/.nvm/bin:$PATH"'],
  tcsh: ['.login', 'printf "Welcome back"; setenv PATH "$HOME/.nvm/bin:$PATH"'],
  fish: ['.config/fish/config.fish', 'status is-login; and set -p PATH ~/.nvm/bin'],
  nu: ['.config/nushell/login.nu', '$env.PATH = $env.PATH | prepend $"($env.HOME)/.nvm/bin"'],
};
const SHELLS = Object.keys(LOGINS).filter(findCondaProgram);

describe.skipIf(NO_SSHD).each(SHELLS)('with %s as the far shell, Rookery is found', (shell) => {
  const start = () => Machine.start({ installed: false, env: { SHELL: findCondaProgram(shell) } });

  test('on the PATH that ssh gives', async () => {
    const devbox = await start();
    devbox.install();
    await (await joining({ devbox })).stands('devbox', { state: 'online' });
  });

  test('when only a login has it, and by the line to paste', async () => {
    const devbox = await start();
    devbox.install('.nvm/bin');
    devbox.home.write(LOGINS[shell][0], `${LOGINS[shell][1]}\n`);
    const claude = devbox.home.standIn('claude');
    // A login may start PATH afresh.
    copyFileSync(devbox.home.path('bin/claude'), devbox.home.path('.nvm/bin/claude'));
    const job = devbox.stage.inBackground('Migrate');
    const { home, env, hub, shows } = await joining({ devbox });
    await shows(`${job.id}@devbox`, { title: 'Migrate' });
    const { command } = await (await hub.post(`/api/sessions/${job.id}@devbox/open`)).json();
    home.spawn('sh', ['-c', command], env);
    await expect.poll(claude.calls).toContainEqual(['attach', expect.any(String)]);
  });

  test('as the plugin’s copy', async () => {
    const devbox = await start();
    copyOfPackage(devbox.home.path('state', 'plugin'));
    devbox.home.write('state/plugin/node-path', process.execPath);
    await (await joining({ devbox })).stands('devbox', { state: 'online' });
  });
});

describe.skipIf(NO_SSHD)('finding Rookery on another machine', () => {
  test('works under a config that is meant for logging in by hand', async () => {
    const devbox = await Machine.start();
    const { home, stands } = await joining({ devbox }, (_, home) => {
      const lines = ['RequestTTY force', 'RemoteCommand tmux', 'ControlMaster auto'];
      const more = [`ControlPath "${home.path('master')}"`, 'ControlPersist yes'];
      appendFileSync(home.path('ssh_config'), [...lines, ...more].join('\n'));
    });
    await stands('devbox', { state: 'online' });
    expect(existsSync(home.path('master'))).toBe(false);
  });

  test('works through a master that the user has logged in to', async () => {
    const devbox = await Machine.start();
    const home = new Home();
    const env = introduce(home, { devbox });
    appendFileSync(home.path('ssh_config'), `ControlPath "${home.path('master')}"`);
    home.spawn(home.path('bin', 'ssh'), ['-M', '-N', 'devbox']);
    await expect.poll(() => existsSync(home.path('master'))).toBe(true);
    devbox.home.write('authorized_keys', '');
    await watching(await home.hub(['--remote', 'devbox'], env)).stands('devbox', {
      state: 'online',
    });
  });

  test('works through a jump host, which may not ask for a password either', async () => {
    const [gate, devbox] = await Promise.all([Machine.start(), Machine.start()]);
    const home = new Home();
    const askpass = home.standIn('askpass');
    const env = { ...introduce(home, { gate, devbox }), SSH_ASKPASS_REQUIRE: 'force' };
    appendFileSync(home.path('ssh_config'), 'Host devbox\nProxyJump gate');
    const hub = await home.hub(['--remote', 'devbox'], {
      ...env,
      SSH_ASKPASS: home.path('bin/askpass'),
    });
    await watching(hub).stands('devbox', { state: 'online' });
    gate.home.write('authorized_keys', '');
    gate.mend();
    await watching(hub).stands('devbox', { trouble: 'refused' });
    expect(askpass.calls()).toEqual([]);
  });

  test('says what to do if it is missing, and finds it once it is there', async () => {
    const devbox = await Machine.start({ installed: false });
    const { home, stands } = await joining({ devbox });
    await stands('devbox', { state: 'offline', trouble: 'missing' });
    expect((await home.run(['list'])).stderr).toContain('not found on devbox. Install it there.');
    expect((await home.run(['list', '--lang', 'ja'])).stderr).toContain('Rookery が見つかりません');
    devbox.install();
    await stands('devbox', { state: 'online', trouble: null });
  });

  test.each([
    ['older', 'echo "There is no command “bridge”." >&2; exit 2', /devbox is too old.*Upgrade it/],
    ['newer', 'echo rookery-bridge 2', /devbox is too new.*Upgrade this one/],
  ])('says which to upgrade if it is %s', async (trouble, script, advice) => {
    const devbox = await Machine.start();
    writeProgram(devbox.home, 'bin/rookery', script);
    await expectTrouble(devbox, trouble, advice);
  });

  test('passes on that it has no Node', async () => {
    const devbox = await Machine.start();
    writeProgram(devbox.home, 'bin/rookery', 'echo "env: node: No such file" >&2; exit 127');
    await expectTrouble(devbox, 'missing', /It said: “env: node: No such file”/);
  });

  test('passes on why its hub can’t start', async () => {
    const devbox = await Machine.start({ config: '--prot 1' });
    await expectTrouble(devbox, 'hub-failed', /did not start.*line 2: There is no flag --prot/);
  });

  test('never asks for a password, or about a host key', async () => {
    const devbox = await Machine.start();
    const home = new Home();
    const askpass = home.standIn('askpass');
    const env = { ...introduce(home, { devbox }), DISPLAY: ':9', SSH_ASKPASS_REQUIRE: 'force' };
    devbox.home.write('authorized_keys', '');
    const hub = await home.hub(['--remote', 'devbox'], {
      ...env,
      SSH_ASKPASS: home.path('bin/askpass'),
    });
    const { stands } = watching(hub);
    await stands('devbox', { trouble: 'refused' });
    expect((await home.run(['list'])).stderr).toContain('ssh-copy-id devbox');
    home.write('known_hosts', '');
    await hub.post('/api/refresh');
    await stands('devbox', { trouble: 'host-key' });
    expect([askpass.calls(), devbox.dialled]).toEqual([[], 2]);
  });
});

test('a hub with no ssh says so', async () => {
  const home = new Home();
  const hub = await home.hub(['--remote', 'devbox'], { PATH: home.path('nothing') });
  await watching(hub).stands('devbox', { trouble: 'no-ssh' });
});

test('the bridge answers another protocol with its own, and starts nothing', async () => {
  const home = new Home();
  expect(await home.run(['bridge', '2'])).toMatchObject({ code: 0, stdout: 'rookery-bridge 1\n' });
  expect(existsSync(home.path('state'))).toBe(false);
});

describe.skipIf(NO_SSHD)('--remote', () => {
  test.each(['-oProxyCommand=x', 'a b', 'a;b', 'me@-x', 'a,', '#(x)', 'devbox:22'])(
    'refuses %s',
    async (host) => {
      const { code, stderr } = await new Home().run(['list', `--remote=${host}`]);
      expect([code, stderr]).toEqual([2, expect.stringContaining('--remote must be a host')]);
    },
  );

  test('reaches nobody with --read-only, from wherever it is set', async () => {
    const { home } = staged();
    const ssh = home.standIn('ssh');
    const typed = await home.run(['--remote', 'devbox', '--read-only'], ssh.env);
    expect([typed.code, typed.stderr]).toEqual([2, expect.stringContaining('with --read-only')]);
    home.write('.config/rookery/config', '--remote devbox');
    const hub = await home.hub(['--read-only'], ssh.env);
    await hub.post('/api/refresh');
    expect([(await hub.board()).remotes, ssh.calls()]).toEqual([undefined, []]);
  });

  test('is never silently ignored, and a restart keeps it', async () => {
    const { home } = staged();
    const { env } = home.standIn('ssh', () => process.exit(255));
    home.beforeRemoval(() => home.run(['stop']));
    const alone = await home.run(['list'], { ROOKERY_REMOTE: 'one, me@two' });
    expect(alone.stderr).toMatch(/one is left out.*me@two is left out/s);

    await home.hub(['--remote', 'one'], env);
    for (const command of ['list', 'open']) {
      const { code, stderr } = await home.run([command, '--remote', 'two', '--no-open'], env);
      expect([code, stderr]).toEqual([1, expect.stringMatching(/rookery restart .*--remote two/)]);
    }
    expect(await home.run(['restart'], env)).toMatchObject({ code: 0 });
    expect((await home.list()).remotes).toMatchObject([{ host: 'one' }]);
    expect((await home.run(['review'])).stdout).toContain('Not counted: one.');
    const { stdout } = await home.run(
      ['restart', '--remote', 'two', '--port', `${await freePort()}`],
      env,
    );
    expect(stdout).toContain('It no longer has: --remote one');
  });
});
