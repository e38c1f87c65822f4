import { spawn } from 'node:child_process';
import { dirname } from 'node:path';
import { SECOND } from '../../core/thresholds.ts';
import { type Answer, type Calls, makeCalls, serve } from './calls.ts';

/** For each call to the system. */
const PATIENCE = 0.4 * SECOND;
const THREADS = { inAll: 32, forOneDevice: 6 };
const IDLE_FOR = 10 * SECOND;

/** The process that touches what may hang. It keeps this one alive only while an answer is due. */
export class Helper {
  isOver = false;
  /** Settles once it takes questions, or has failed to start. */
  readonly isUp: Promise<unknown>;
  readonly #child;
  readonly #due = new Map<number, (answer: Answer) => void>();
  #lastId = 0;
  #hasHung = false;
  #retirement?: NodeJS.Timeout;

  constructor() {
    const script = `(${serve})((${makeCalls})(), ${PATIENCE}, ${THREADS.forOneDevice})`;
    this.isUp = new Promise((resolve) => this.#due.set(0, resolve));
    this.#child = spawn(process.execPath, ['-e', script], {
      cwd: dirname(process.execPath),
      env: { ...process.env, NODE_OPTIONS: '', UV_THREADPOOL_SIZE: `${THREADS.inAll}` },
      // With none of our streams, so that it can't hold up whoever reads them.
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      windowsHide: true,
    });
    this.#child.unref();
    this.#child.on('message', (answer: Answer) => this.#take(answer));
    this.#child.on('error', () => this.#end()).on('disconnect', () => this.#end());
  }

  async ask(call: keyof Calls, path: string): Promise<Answer> {
    const id = ++this.#lastId;
    const answer = new Promise<Answer>((resolve) => this.#due.set(id, resolve));
    clearTimeout(this.#retirement);
    this.#child.channel?.ref();
    await this.isUp;
    if (!this.isOver) this.#child.send({ id, call, path });
    return answer;
  }

  #take(answer: Answer): void {
    this.#hasHung ||= answer.code === 'ETIMEDOUT';
    this.#due.get(answer.id)?.(answer);
    this.#due.delete(answer.id);
    if (this.#due.size > 0) return;
    this.#child.channel?.unref();
    // One with a hung thread may be unable to die, and each successor would be left behind too.
    if (!this.#hasHung) this.#retirement = setTimeout(() => this.#end(), IDLE_FOR).unref();
  }

  #end(): void {
    this.isOver = true;
    if (this.#child.connected) this.#child.disconnect();
    for (const id of [...this.#due.keys()]) this.#take({ id, code: 'ETIMEDOUT' });
  }
}
