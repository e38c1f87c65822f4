// Another machine: a scratch home behind a real sshd, with a wire between that a test can cut.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { delimiter } from 'node:path';
import { expect } from 'vitest';
import { findProgram } from '../../scripts/find-program.js';
import { quoteFor } from '../../src/core/shell.ts';
import { freePort } from './free-port.js';
import { Home, hubAt } from './home.js';
import { staged } from './hub.js';
import { findSshd, sshdSetUp } from './sshd.js';
import { Stage } from './stage.js';

export const NO_SSHD = process.platform === 'win32' || !findProgram('ssh') || !findSshd();

const quoted = (...words) => words.map((word) => quoteFor('linux', word)).join(' ');

export function writeProgram(home, name, script) {
  chmodSync(home.write(name, `#!/bin/sh\n${script}\n`), 0o755);
}

function makeKey(home, name) {
  const path = home.path(name);
  execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', path], { env: home.env });
  return readFileSync(`${path}.pub`, 'utf8');
}

export class Machine {
  #sockets = new Set();
  #wire = 'whole';
  /** How many times anybody has dialled it. */
  dialled = 0;

  /** `env` is all that a command run through ssh is given. No hub runs until one is asked for. */
  static async start({ home = new Home(), env = {}, config = '', installed = true } = {}) {
    const machine = new Machine(home);
    const port = await freePort();
    home.write('.config/rookery/config', `--port ${port}\n${config}\n`);
    const key = () => readFileSync(home.path('state', 'key'), 'utf8').trim();
    machine.hub = hubAt(`http://127.0.0.1:${port}`, key);
    if (installed) machine.install();
    await machine.#serve(env);
    return machine;
  }

  constructor(home) {
    this.home = home;
    this.stage = new Stage(home);
  }

  /** Puts a `rookery` in a folder of its home: the build under test, or a script in its place. */
  install(dir = 'bin', ...words) {
    const program = quoted(process.execPath, ...(words.length > 0 ? words : [this.home.rookery]));
    writeProgram(this.home, `${dir}/rookery`, `exec ${program} "$@"`);
  }

  /** Drops every connection, and each new one. */
  cut() {
    this.#wire = 'cut';
    for (const socket of this.#sockets) socket.destroy();
  }

  /** Connections stay open and carry nothing, as when a network goes without a word. */
  freeze() {
    this.#wire = 'frozen';
    for (const socket of this.#sockets) socket.unpipe().resume();
  }

  mend() {
    this.cut();
    this.#wire = 'whole';
  }

  get isConnected() {
    return this.#sockets.size > 0;
  }

  async #serve(given) {
    const { home } = this;
    const PATH = [home.path('bin'), '/usr/bin', '/bin'].join(delimiter);
    const env = { ...home.env, SHELL: '/bin/sh', ...given, PATH };
    const settings = Object.entries(env).flatMap(([name, value]) =>
      value ? `${name}=${value}` : [],
    );
    writeProgram(
      home,
      'login',
      `cd && exec env -i ${quoted(...settings, env.SHELL)} -c "$SSH_ORIGINAL_COMMAND"`,
    );
    this.hostKey = makeKey(home, 'host-key');
    const port = await freePort();
    const setUp = sshdSetUp(home);
    const config = home.write(
      'sshd_config',
      `${setUp.config}ListenAddress 127.0.0.1:${port}
      HostKey "${home.path('host-key')}"
      AuthorizedKeysFile "${home.write('authorized_keys', '')}"
      PidFile none
      StrictModes no
      UsePAM no
      PermitUserRC no
      PasswordAuthentication yes
      SetEnv "HOME=${home.dir}"
      ForceCommand ${quoted(home.path('login'))}\n`,
    );
    // Run by root it insists on this folder, which otherwise only its service makes.
    if (process.getuid() === 0 && process.platform === 'linux')
      mkdirSync('/run/sshd', { recursive: true });
    const sshd = home.spawn(findSshd(), ['-D', '-e', '-f', config], setUp.env);
    this.log = '';
    sshd.stderr.on('data', (text) => (this.log += text));
    await expect.poll(() => this.log).toContain('Server listening');

    const wire = createServer((near) => {
      this.dialled += 1;
      if (this.#wire === 'cut') return near.destroy();
      const far = this.#wire === 'whole' ? connect(port, '127.0.0.1') : undefined;
      const both = far ? [near, far] : [near.resume()];
      for (const socket of both) {
        this.#sockets.add(socket.setNoDelay());
        socket.on('error', () => {});
        socket.on('close', () => {
          this.#sockets.delete(socket);
          for (const each of both) each.end();
        });
      }
      far?.pipe(near).pipe(far);
    }).listen(0, '127.0.0.1');
    await once(wire, 'listening');
    this.port = wire.address().port;
    home.beforeRemoval(async () => {
      this.cut();
      wire.close();
      if (existsSync(home.path('state', 'hub.json'))) await home.run(['stop']);
    });
  }
}

/** Gives a home an ssh config with these machines, and the `env` under which `ssh` reads no other. */
export function introduce(home, machines) {
  const key = makeKey(home, 'user-key');
  const hosts = Object.entries(machines).map(([name, { port, home: theirs }]) => {
    theirs.write('authorized_keys', readFileSync(theirs.path('authorized_keys'), 'utf8') + key);
    return `Host ${name}\nPort ${port}\n`;
  });
  const known = Object.values(machines).map(
    ({ port, hostKey }) => `[127.0.0.1]:${port} ${hostKey}`,
  );
  home.write(
    'ssh_config',
    `${hosts.join('')}Host *
    HostName 127.0.0.1
    IdentityFile "${home.path('user-key')}"
    IdentitiesOnly yes
    IdentityAgent none
    UserKnownHostsFile "${home.write('known_hosts', known.join(''))}"
    GlobalKnownHostsFile /dev/null\n`,
  );
  // ssh finds its config through the password file, whatever HOME says.
  // The path is relative because ssh hands it to a jump host's ssh unquoted.
  const ssh = quoted(findProgram('ssh'), '-F', 'ssh_config');
  writeProgram(home, 'bin/ssh', `cd ${quoted(home.dir)} && exec ${ssh} "$@"`);
  return { PATH: home.path('bin') + delimiter + home.env.PATH };
}

/** A home with the sessions that `arrange` stages, and a hub there that joins these machines. */
export async function joining(machines, arrange = () => {}, more = []) {
  const scene = staged(() => {});
  const env = introduce(scene.home, machines);
  const staging = await arrange(scene.stage, scene.home);
  const flags = Object.keys(machines).flatMap((name) => ['--remote', name]);
  const hub = await scene.home.hub([...flags, ...more], env);
  return { ...scene, ...staging, env, flags, hub, ...watching(hub) };
}

export function watching(hub) {
  const remote = async (name) => (await hub.board()).remotes.find(({ host }) => host === name);
  return {
    stands: (name, fields) => expect.poll(() => remote(name)).toMatchObject(fields),
    shows: (id, fields) => expect.poll(() => hub.session(id)).toMatchObject(fields),
  };
}
