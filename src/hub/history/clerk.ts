import { type ChildProcess, fork } from 'node:child_process';
import { SECOND } from '../../core/thresholds.ts';
import { Unusable } from '../../store/database.ts';
import type { Answer, Errand, Order, Outcome } from './errands.ts';
import type { HistorySetup } from './historian.ts';

const LINGERS_FOR = 10 * SECOND;
/** The larger V8 may grow, the more garbage it lets pile up. */
const FLAGS = ['--max-semi-space-size=4', '--max-old-space-size=1024'];

/**
 * Has a process of its own do history's errands, so that none can hold up the board, or bring it
 * down. Unlike a thread, which left an idle hub a third larger, it gives back all its memory.
 */
export class Clerk {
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
  async run(errand: Errand): Promise<string> {
    clearTimeout(this.#lingering);
    const order: Order = { id: ++this.#lastId, errand, setup: this.#setup };
    this.#child ??= this.#start();
    const answered = new Promise<Outcome>((end) => this.#waiting.set(order.id, end));
    // One that could not be started has no channel, and its error is on the way.
    if (this.#child.connected) this.#child.send(order);
    const { text = '', fault } = await answered;
    this.#waiting.delete(order.id);
    if (this.#child && this.#waiting.size === 0) {
      this.#lingering = setTimeout(() => this.dismiss(), LINGERS_FOR).unref();
    }
    if (fault) throw new Unusable(fault.why, new Error(fault.cause));
    return text;
  }

  /** An index that is under way goes on from its last batch the next time. */
  dismiss(): void {
    clearTimeout(this.#lingering);
    if (this.#child?.connected) this.#child.disconnect();
    this.#child = undefined;
  }

  #start(): ChildProcess {
    const options = { execArgv: FLAGS, serialization: 'advanced', windowsHide: true } as const;
    const child = fork(this.#script, { ...options, stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
    const fail = (cause: string) => {
      if (this.#child !== child) return;
      this.dismiss();
      for (const end of this.#waiting.values()) end({ fault: { why: 'unavailable', cause } });
    };
    return child
      .on('message', ({ id, outcome }: Answer) => this.#waiting.get(id)?.(outcome))
      .on('error', ({ message }) => fail(message))
      .on('exit', (code, signal) => fail(`Its process ended with ${signal ?? code}`));
  }
}
