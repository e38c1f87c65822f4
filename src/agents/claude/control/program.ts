// Every change to a session goes through the `claude` command, and none is ever forced.
import { setTimeout as sleep } from 'node:timers/promises';
import { readable } from '../../../core/redact/clean.ts';
import { type StartRequest, UNSET } from '../../../core/session/start.ts';
import { SECOND } from '../../../core/thresholds.ts';
import { findProgram } from '../../../system/launch.ts';
import type { Run } from '../../../system/run.ts';
import { environmentOf } from '../../../system/terminal/run-here.ts';
import { AgentFailure } from '../../control.ts';
import type { Profile } from '../facts.ts';
import { claudeCommand } from './environment.ts';

/** The first call may have to start Claude's background service, and `rm` may run git. */
const TIME_LIMIT = 45 * SECOND;
const WORKER_ENDS_WITHIN = 10 * SECOND;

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
    if (request.prompt.includes('\n') && isBatchFile()) {
      throw new AgentFailure('one-line-only');
    }
    return jobIn(
      await this.ask(profile, ['--bg', ...argumentsFor(request, remoteByDefault)], request.cwd),
    );
  }

  commandFor(profile: Profile, request: StartRequest, remoteByDefault: boolean) {
    if (!findProgram('claude')) throw new AgentFailure('claude-missing');
    const id = crypto.randomUUID();
    const args = [`--session-id=${id}`, ...argumentsFor(request, remoteByDefault)];
    return {
      id,
      command: { ...claudeCommand(args, profile.dir, this.#usualProfile), cwd: request.cwd },
    };
  }

  stop = (profile: Profile, jobId: string) => this.ask(profile, ['stop', jobId]);
  remove = (profile: Profile, jobId: string) => this.ask(profile, ['rm', jobId]);

  /** The worker has to go first, or Claude starts a copy of its session. Returns the job's id. */
  async adopt(profile: Profile, sessionId: string, cwd: string, worker: Worker): Promise<string> {
    // Checks that `claude` runs before the worker is ended, since that can't be taken back.
    await this.ask(profile, ['--version'], cwd);
    if (await worker.isRunning()) process.kill(worker.pid, 'SIGTERM');
    const deadline = performance.now() + WORKER_ENDS_WITHIN;
    while (await worker.isRunning()) {
      if (performance.now() > deadline) throw new AgentFailure('claude-silent');
      await sleep(50);
    }
    const args = ['--bg', '--resume', sessionId, '--remote-control'];
    return jobIn(await this.ask(profile, args, cwd));
  }

  /** One at a time, so that a `claude` that hangs is not joined by more. */
  async ask(profile: Profile, args: string[], cwd = profile.dir): Promise<string> {
    const env = environmentOf(claudeCommand(args, profile.dir, this.#usualProfile));
    const turn = this.#queue.then(() =>
      this.#run('claude', args, { env, cwd, timeLimit: TIME_LIMIT }),
    );
    this.#queue = turn;
    const { ok, code, stdout, stderr } = await turn;
    if (ok) return stdout;
    if (code === 'ENOENT') throw new AgentFailure('claude-missing');
    if (code === 'E2BIG' || code === 'ENAMETOOLONG')
      throw new AgentFailure('long-prompt', '', 'prompt');
    if (code === 'ETIMEDOUT') throw new AgentFailure('claude-silent');
    throw new AgentFailure('claude-refused', readable(`${stdout}\n${stderr}`) || `${code}`);
  }
}

function argumentsFor(request: StartRequest, remoteByDefault: boolean): string[] {
  const { prompt, name, model, effort, permissionMode, worktree, remote } = request;
  const chosen = Object.entries({ model, effort, 'permission-mode': permissionMode });
  // With `=` and `--`, nothing that the user typed can be taken for a flag.
  const flags = [
    name && `--name=${name}`,
    ...chosen.map(([flag, value]) => value && value !== UNSET && `--${flag}=${value}`),
    worktree && '--worktree',
    remote && '--remote-control',
    remote === false && remoteByDefault && '--settings={"remoteControlAtStartup":false}',
  ].filter((flag) => typeof flag === 'string' && flag !== '') as string[];
  return [...flags, '--', prompt];
}

/** npm's `claude.cmd` runs through cmd.exe, which silently cuts an argument at a line's end. */
const isBatchFile = () => /\.(cmd|bat)$/i.test(findProgram('claude') ?? '');

interface Worker {
  pid: number;
  isRunning(): Promise<boolean>;
}

function jobIn(output: string): string {
  const words = readable(output);
  const jobId = /backgrounded\W+([0-9a-f]{8})\b/.exec(words)?.[1];
  if (!jobId) throw new AgentFailure('claude-refused', words);
  return jobId;
}
