// Windows' Node under Wine, with a scratch home for its user's profile.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { freePort } from '../support/free-port.js';
import { Home, hubAt, ROOKERY } from '../support/home.js';

/** Wine shows the whole of Linux as one drive. */
export const onDrive = (path) => `Z:${path.replaceAll('/', '\\')}`;

/** Sets up a Windows, which takes seconds, so tests share it. `remove` ends all that runs in it. */
export async function startWine() {
  const home = new Home(() => {});
  Object.assign(home.env, {
    WINEPREFIX: home.path('wine'),
    WINEDEBUG: '-all',
    // Otherwise it offers to download .NET and a browser, and adds to the desktop's menus.
    WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
  });
  const run = (program, ...args) =>
    once(spawn(program, args, { env: home.env, stdio: 'ignore' }), 'exit');
  home.beforeRemoval(async () => {
    await run('wineserver', '--kill');
    await run('wineserver', '--wait');
  });
  // Node refuses to start on the Windows 7 that Wine 8 claims to be.
  expect(await run('wine', 'winecfg', '-v', 'win10')).toEqual([0, null]);
  // Windows shuts down with its last program, and would have to boot for each command.
  home.spawn('wine', ['cmd']);
  return home;
}

/** Runs the built product as the user whose profile is `home`. */
export class WindowsUser {
  #home;
  #wine;
  #node;
  #profile;
  #runs = 0;

  constructor(home, wine, node) {
    [this.#home, this.#wine, this.#node] = [home, wine, node];
    const folders = {
      USERPROFILE: onDrive(home.dir),
      APPDATA: onDrive(home.path('AppData/Roaming')),
      LOCALAPPDATA: onDrive(home.path('AppData/Local')),
    };
    // Wine overwrites these variables as a program starts.
    this.#profile = home.write(
      'profile.cjs',
      `Object.assign(process.env, ${JSON.stringify(folders)})`,
    );
    home.beforeRemoval(() => this.run('stop'));
  }

  state(name) {
    return readFileSync(this.#home.path('AppData/Local/rookery', name), 'utf8').trim();
  }

  /** Its standard streams are files, because Node can't open the pipes that Wine gives it. */
  #start(args) {
    this.#runs += 1;
    const paths = ['in', 'out', 'err'].map((name) =>
      this.#home.write(`io/${this.#runs}.${name}`, ''),
    );
    const stdio = paths.map((path) => openSync(path, 'r+'));
    const env = { ...this.#wine.env, ROOKERY_HOME: undefined, ROOKERY_NO_NOTIFY: '1' };
    const all = [this.#node, '--require', onDrive(this.#profile), ...args];
    const child = spawn('wine', all, { env, stdio, cwd: this.#home.dir });
    for (const file of stdio) closeSync(file);
    const [, stdout, stderr] = paths.map((path) => () => readFileSync(path, 'utf8'));
    const ended = once(child, 'exit').then(([code]) => code);
    const kill = () => child.kill('SIGKILL') && ended;
    this.#home.beforeRemoval(kill);
    return { stdout, stderr, ended, kill };
  }

  async run(...args) {
    const { stdout, stderr, ended } = this.#start([onDrive(ROOKERY), ...args]);
    return { code: await ended, stdout: stdout(), stderr: stderr() };
  }

  /** Starts a hub in the foreground. */
  async hub(...args) {
    const port = await freePort();
    const started = this.#start([onDrive(ROOKERY), '--port', `${port}`, ...args]);
    await expect.poll(() => started.stdout() + started.stderr()).toContain(`127.0.0.1:${port}`);
    return { ...started, ...this.hubOn(port) };
  }

  hubOn(port) {
    return hubAt(`http://127.0.0.1:${port}`, () => this.state('key'));
  }

  /** Starts a Windows process and enters it in the live registry, as Claude Code does for itself. */
  async register(sessionId, fields) {
    const { stdout, kill } = this.#start([
      '-e',
      'console.log(process.pid); setInterval(() => {}, 1e6)',
    ]);
    await expect.poll(stdout).toMatch(/^\d+\s/);
    const pid = Number(stdout());
    const entry = { pid, sessionId, kind: 'interactive', entrypoint: 'cli', startedAt: Date.now() };
    const update = (changes) =>
      this.#home.write(`.claude/sessions/${pid}.json`, {
        ...entry,
        statusUpdatedAt: Date.now(),
        ...fields,
        ...changes,
      });
    update();
    return { update, kill };
  }
}
