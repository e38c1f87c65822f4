import { execFile, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import {
  appendFileSync,
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  writeFileSync,
} from 'node:fs';
import { rm } from 'node:fs/promises';
import { release, tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { freePort } from './free-port.js';

export const ROOKERY = fileURLToPath(new URL('../../dist/rookery.js', import.meta.url));

/** On Linux a hub finds the desktop by its environment, and a test's has none. */
const FINDS_DESKTOP = process.platform !== 'linux' || /microsoft/i.test(release());

/** The key is asked for at each call, since a hub that is yet to start has none. */
export function hubAt(url, keyOf) {
  const call = async (path, init = {}) =>
    fetch(url + path, {
      ...init,
      headers: { authorization: `Bearer ${keyOf()}`, ...init.headers },
    });
  const board = async () => (await call('/api/board')).json();
  return {
    url,
    port: Number(new URL(url).port),
    call,
    board,
    post: (path, data = {}) => call(path, { method: 'POST', body: JSON.stringify(data) }),
    session: async (id) => (await board()).sessions.find((session) => session.id === id),
  };
}

/** A scratch home with an environment built from nothing. It goes, with all it started, when the test ends. */
export class Home {
  /** The build that `run` and `hub` start. */
  rookery = ROOKERY;
  /** The Node that runs it. */
  node = process.execPath;
  /** A command that they start it through, such as `prlimit` with its flags. */
  launcher = [];
  #children = [];
  #endings = [];

  constructor(cleanUp = onTestFinished) {
    // Real homes have such names: every Mac keeps the state under "Application Support".
    this.dir = realpathSync.native(mkdtempSync(join(tmpdir(), 'rk 家-')));
    this.env = {
      PATH: process.env.PATH,
      SystemRoot: process.env.SystemRoot,
      HOME: this.dir,
      USERPROFILE: this.dir,
      TMPDIR: this.dir,
      TMUX_TMPDIR: this.dir,
      ROOKERY_HOME: this.path('state'),
      LANG: 'C.UTF-8',
      TZ: 'UTC',
      ...(FINDS_DESKTOP && { ROOKERY_NO_NOTIFY: '1' }),
    };
    cleanUp(() => this.remove());
  }

  path(...names) {
    return join(this.dir, ...names);
  }

  write(name, content) {
    const path = this.path(name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(
      path,
      typeof content === 'object' && !Buffer.isBuffer(content) ? JSON.stringify(content) : content,
    );
    return path;
  }

  /** Writes a transcript, and returns a handle for adding to it. */
  transcript(records, { id = randomUUID(), profile = '.claude', folder = '-work-shop' } = {}) {
    const lines = (list) =>
      list.map((record) => `${JSON.stringify({ sessionId: id, ...record })}\n`).join('');
    const path = this.write(join(profile, 'projects', folder, `${id}.jsonl`), lines(records));
    return { id, path, append: (...more) => appendFileSync(path, lines(more)) };
  }

  /** Starts a process and enters it in the live registry, as Claude Code does for itself. */
  register(sessionId, { args = [], ...fields } = {}, profile = '.claude') {
    const child = this.spawn(process.execPath, ['-e', 'process.stdin.resume()', '--', ...args]);
    let entry = {
      pid: child.pid,
      sessionId,
      cwd: '/work/shop',
      kind: 'interactive',
      entrypoint: 'cli',
      startedAt: Date.now(),
    };
    const name = join(profile, 'sessions', `${child.pid}.json`);
    const update = (changes) => {
      entry = { ...entry, waitingFor: undefined, statusUpdatedAt: Date.now(), ...changes };
      this.write(name, entry);
    };
    update({ status: 'idle', ...fields });
    return { pid: child.pid, path: this.path(name), update, kill: () => end(child) };
  }

  /** Writes one of the desktop app's records under `desktop`, for `--sessions-dir`. */
  desktop(fields, account = 'account') {
    const record = { sessionId: `local_${randomUUID()}`, cwd: '/work/shop', ...fields };
    this.write(join('desktop', account, 'org', `${record.sessionId}.json`), record);
    return record.sessionId;
  }

  /**
   * Stands in for a program that can't run here, for whatever is started with the `env` returned.
   * `answer` runs in the stand-in, with its arguments. `calls` lists those of each call so far.
   */
  standIn(name, answer = () => {}) {
    const log = this.write(`${name}.calls`, '');
    const script = `#!${process.execPath}
      const args = process.argv.slice(2);
      require('fs').appendFileSync(${JSON.stringify(log)}, JSON.stringify(args) + '\\n');
      (${answer})(...args);`;
    chmodSync(this.write(`bin/${name}`, script), 0o755);
    const calls = () => readFileSync(log, 'utf8').split('\n').filter(Boolean).map(JSON.parse);
    return { calls, env: { PATH: this.path('bin') + delimiter + this.env.PATH } };
  }

  spawn(program, args, env = {}) {
    const child = spawn(program, args, { env: { ...this.env, ...env }, cwd: this.dir });
    this.#children.push(child);
    return child;
  }

  /** Runs the built command to its end. */
  run(args, env = {}, script = this.rookery) {
    const options = { env: { ...this.env, ...env }, cwd: this.dir, maxBuffer: 2 ** 28 };
    const [program, ...before] = [...this.launcher, this.node];
    return new Promise((resolve) => {
      execFile(program, [...before, script, ...args], options, (error, stdout, stderr) =>
        resolve({ code: error?.code ?? 0, stdout, stderr }),
      );
    });
  }

  async list(...args) {
    const { code, stdout, stderr } = await this.run(['list', '--json', ...args]);
    if (code !== 0) throw new Error(stderr);
    return JSON.parse(stdout);
  }

  /** Starts a hub in the foreground, on a free port unless the flags name one. */
  async hub(args = [], env = {}) {
    const port = args.includes('--port') ? [] : ['--port', `${await freePort()}`];
    const [program, ...before] = [...this.launcher, this.node];
    const child = this.spawn(program, [...before, this.rookery, ...args, ...port], env);
    let output = '';
    const [link, url, key] = await new Promise((resolve, reject) => {
      const hear = (data) => {
        output += data;
        const match = /(http:\/\/[\d.:]+)\/(?:#key=(\S+))?(?=\n)/.exec(output);
        if (match) resolve(match);
      };
      child.stdout.on('data', hear);
      child.stderr.on('data', hear);
      child.once('close', () => reject(new Error(output)));
    });
    return {
      ...hubAt(url, () => key),
      child,
      link,
      key,
      output: () => output,
      kill: () => end(child),
    };
  }

  /** For ending what was not started through `spawn`. */
  beforeRemoval(ending) {
    this.#endings.push(ending);
  }

  async remove() {
    await Promise.all([
      ...this.#children.map(end),
      ...this.#endings.splice(0).map((each) => each()),
    ]);
    // Unlike `rmSync`, this looks again for what a process wrote as it was ending.
    await rm(this.dir, { recursive: true, force: true, maxRetries: 8 });
  }
}

async function end(child) {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill('SIGKILL');
  await once(child, 'exit');
}
