import { type Component, ProcessTerminal, TuiAltScreen } from '@earendil-works/pi-tui';

const SIGNALS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 };
/** Undoes whatever a program that was killed may have left on, from mouse reports to its title. */
const RESET = `\x1b[?1000;1002;1003;1004;1006;1016;2004;2031l\x1b[<u\x1b[>4m\x1b[0m\x1b[?25h\x1b]0;\x07`;
/** The terminal keeps a stack of titles. One without it is left with none, rather than an old count. */
const TITLE = { save: '\x1b[22;2t', restore: '\x1b]2;\x07\x1b[23;2t' };

/** Owns the terminal, and gives it back however the inbox ends. */
export class Screen {
  readonly tui = new TuiAltScreen(new ProcessTerminal(), true);
  /** Ends the program that has been lent the terminal, if one has. */
  #recall?: AbortController;
  #title = '';

  start(root: Component): void {
    for (const [signal, number] of Object.entries(SIGNALS)) {
      // These signals come from the keyboard, so they are for the program that has the terminal.
      const isShared = signal === 'SIGINT' || signal === 'SIGQUIT';
      process.on(signal, () => (isShared && this.#recall) || this.quit(128 + number));
    }
    process.on('SIGTSTP', this.#suspend);
    process.on('uncaughtException', (error) => this.quit(1, error));
    process.stdin.on('end', () => this.quit(0));
    process.stdout.write(TITLE.save);
    this.tui.setLayoutRoot(root);
    this.tui.setFocus(root);
    this.tui.start();
  }

  get height(): number {
    return this.tui.terminal.rows;
  }

  setTitle(title: string): void {
    if (title === this.#title) return;
    this.#title = title;
    if (!this.#recall) this.#showTitle();
  }

  #showTitle(): void {
    process.stdout.write(`\x1b]2;${this.#title}\x07`);
  }

  draw(): void {
    this.tui.requestRender();
  }

  /** Copies by the terminal's own escape code, which also works over ssh. */
  copy(text: string): void {
    process.stdout.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  }

  /** Hands the terminal over for as long as `use` takes. */
  async lend<Result>(use: (recall: AbortSignal) => Promise<Result>): Promise<Result> {
    this.#recall = new AbortController();
    process.off('SIGTSTP', this.#suspend);
    // Pending input is dropped, or this key's release would be typed into the other program.
    await this.tui.terminal.drainInput(100, 20);
    this.tui.stop({ preserveScreen: true });
    process.stdout.write(TITLE.restore + TITLE.save);
    try {
      return await use(this.#recall.signal);
    } finally {
      this.#recall = undefined;
      process.on('SIGTSTP', this.#suspend);
      process.stdout.write(RESET);
      this.#showTitle();
      this.tui.start();
      this.tui.requestRender(true);
    }
  }

  /** While the terminal is lent, the signal has its usual effect. */
  #suspend = () => this.lend(async () => process.kill(process.pid, 'SIGTSTP'));

  /** Suspends the whole job, as the terminal would: npm or npx may stand between us and the shell. */
  suspendJob(): void {
    if (process.platform !== 'win32') this.lend(async () => process.kill(0, 'SIGTSTP'));
  }

  quit(code: number, error?: unknown): never {
    try {
      if (this.#recall) {
        this.#recall.abort();
        process.stdout.write(`${RESET}\x1b[?1049l`);
      } else this.tui.stop({ preserveScreen: true });
      process.stdout.write(TITLE.restore);
    } catch {
      // The terminal has gone, so there is nothing to restore.
    }
    if (error) console.error(error);
    process.exit(code);
  }
}
