// Every change to a session goes through the `claude` command, and none is ever forced.
import { setTimeout as sleep } from 'node:timers/promises';
import { readable } from '../core/clean.ts';
import type { Profile } from '../core/facts.ts';
import { type StartRequest, UNSET } from '../core/start.ts';
import { SECOND } from '../core/thresholds.ts';
import { environmentFor } from './claude-environment.ts';
import type { Run } from './run.ts';

/** The first call may have to start Claude's background service, and `rm` may run git. */
const TIME_LIMIT = 45 * SECOND;
const WORKER_ENDS_WITHIN = 10 * SECOND;

export class ClaudeFailure extends Error {
  readonly why:
    | 'claude-refused'
    | 'claude-missing'
    | 'claude-silent'
    | 'one-line-only'
    | 'long-prompt';

  constructor(why: ClaudeFailure['why'], words = '') {
    super(words);
    this.why = why;
  }
}

export class Claude {
  readonly #run: Run;
  readonly #usualProfile: string;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(run: Run, usualProfile: string) {
    this.#run = run;
    this.#usualProfile = usualProfile;
  }

  /** Returns the job's id. */
  async start(profile: Profile, request: StartRequest, remoteByDefault: boolean): Promise<string> {
    const { prompt, cwd, name, model, effort, permissionMode, worktree, remote } = request;
    if (prompt.includes('\n') && (await this.#isBatchFile())) {
      throw new ClaudeFailure('one-line-only');
    }
    const chosen = Object.entries({ model, effort, 'permission-mode': permissionMode });
    // With `=` and `--`, nothing that the user typed can be taken for a flag.
    const flags = [
      name && `--name=${name}`,
      ...chosen.map(([flag, value]) => value && value !== UNSET && `--${flag}=${value}`),
      worktree && '--worktree',
      remote && '--remote-control',
      remote === false && remoteByDefault && '--settings={"remoteControlAtStartup":false}',
    ].filter((flag) => typeof flag === 'string' && flag !== '') as string[];
    return jobIn(await this.ask(profile, ['--bg', ...flags, '--', prompt], cwd));
  }

  stop = (profile: Profile, jobId: string) => this.ask(profile, ['stop', jobId]);
  remove = (profile: Profile, jobId: string) => this.ask(profile, ['rm', jobId]);

  /** The worker has to go first, or Claude starts a copy of its session. Returns the job's id. */
  async adopt(profile: Profile, sessionId: string, cwd: string, worker: Worker): Promise<string> {
    // So that a worker is never ended for a `claude` that can't be run.
    await this.ask(profile, ['--version'], cwd);
    if (await worker.isRunning()) process.kill(worker.pid, 'SIGTERM');
    const deadline = performance.now() + WORKER_ENDS_WITHIN;
    while (await worker.isRunning()) {
      if (performance.now() > deadline) throw new ClaudeFailure('claude-silent');
      await sleep(50);
    }
    const args = ['--bg', '--resume', sessionId, '--remote-control'];
    return jobIn(await this.ask(profile, args, cwd));
  }

  /** One at a time, so that a `claude` that hangs is not joined by more. */
  async ask(profile: Profile, args: string[], cwd = profile.dir): Promise<string> {
    const own = profile.dir === this.#usualProfile ? undefined : profile.dir;
    const env = environmentFor(own, this.#usualProfile);
    const turn = this.#queue.then(() =>
      this.#run('claude', args, { env, cwd, timeLimit: TIME_LIMIT }),
    );
    this.#queue = turn;
    const { ok, code, stdout, stderr } = await turn;
    if (ok) return stdout;
    if (code === 'ENOENT') throw new ClaudeFailure('claude-missing');
    if (code === 'E2BIG' || code === 'ENAMETOOLONG') throw new ClaudeFailure('long-prompt');
    if (code === 'ETIMEDOUT') throw new ClaudeFailure('claude-silent');
    throw new ClaudeFailure('claude-refused', readable(`${stdout}\n${stderr}`) || `${code}`);
  }

  /** npm's `claude.cmd` runs through cmd.exe, which silently cuts an argument at a line's end. */
  async #isBatchFile(): Promise<boolean> {
    if (process.platform !== 'win32') return false;
    return !/\.exe\s*$/i.test((await this.#run('where', ['claude'])).stdout.split('\n')[0] ?? '');
  }
}

interface Worker {
  pid: number;
  isRunning(): Promise<boolean>;
}

function jobIn(output: string): string {
  const words = readable(output);
  const jobId = /backgrounded\W+([0-9a-f]{8})\b/.exec(words)?.[1];
  if (!jobId) throw new ClaudeFailure('claude-refused', words);
  return jobId;
}
