import { type ChildProcess, fork } from 'node:child_process';
import { SECOND } from '../../core/thresholds.ts';
import { Unusable } from '../../store/database.ts';
import type { HistoryRequest, HistoryResponse, HistoryTask, Outcome } from './messages.ts';
import type { HistorySetup } from './service.ts';

const LINGERS_FOR = 10 * SECOND;
/** Heap limits, which keep V8 from letting garbage pile up. */
const FLAGS = ['--max-semi-space-size=4', '--max-old-space-size=1024'];

/**
 * Runs history's tasks in a child process, so that none can hold up the board, or bring it
 * down. Unlike a thread, a process gives back all its memory.
 */
export class HistoryProcess {
  readonly #script: string;
  readonly #setup: HistorySetup;
  readonly #waiting = new Map<number, (outcome: Outcome) => void>();
  #child?: ChildProcess;
  #lingering?: NodeJS.Timeout;
  #lastId = 0;

  constructor(script: string, setup: HistorySetup) {
    this.#script = script;
    this.#setup = setup;
  }

  /** Rejects with `Unusable`. */
  async run(task: HistoryTask): Promise<string> {
    clearTimeout(this.#lingering);
    const request: HistoryRequest = { id: ++this.#lastId, task, setup: this.#setup };
    this.#child ??= this.#start();
    const answered = new Promise<Outcome>((end) => this.#waiting.set(request.id, end));
    // A child that could not be started has no channel, and its error is on the way.
    if (this.#child.connected) this.#child.send(request);
    const { text = '', fault } = await answered;
    this.#waiting.delete(request.id);
    if (this.#child && this.#waiting.size === 0) {
      this.#lingering = setTimeout(() => this.stop(), LINGERS_FOR).unref();
    }
    if (fault) throw new Unusable(fault.why, new Error(fault.cause));
    return text;
  }

  /** An index that is under way goes on from its last batch the next time. */
  stop(): void {
    clearTimeout(this.#lingering);
    if (this.#child?.connected) this.#child.disconnect();
    this.#child = undefined;
  }

  #start(): ChildProcess {
    const options = { execArgv: FLAGS, serialization: 'advanced', windowsHide: true } as const;
    const child = fork(this.#script, { ...options, stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
    const fail = (cause: string) => {
      if (this.#child !== child) return;
      this.stop();
      for (const end of this.#waiting.values()) end({ fault: { why: 'unavailable', cause } });
    };
    return child
      .on('message', ({ id, outcome }: HistoryResponse) => this.#waiting.get(id)?.(outcome))
      .on('error', ({ message }) => fail(message))
      .on('exit', (code, signal) => fail(`Its process ended with ${signal ?? code}`));
  }
}
