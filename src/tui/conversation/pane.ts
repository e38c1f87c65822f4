import type { Opening } from '../../client/reading.ts';
import type { Session } from '../../core/session/session.ts';
import { dotted, percent, statusOf } from '../../text/phrases.ts';
import type { Inbox } from '../inbox.ts';
import { accent, bold, clip, dim, safe, toHeight } from '../style.ts';
import type { Log } from './log.ts';

const HEAD_LINES = 2;

/** The conversation of the session under the cursor, while the pane is open. */
export class ConversationPane {
  isOpen = false;
  /** It has the list's room too. */
  isWhole = false;
  /** Absent until its code, with the Markdown and diff libraries, has been loaded. */
  log?: Log;
  readonly #inbox: Inbox;
  #session?: Session;
  #turn = 0;

  constructor(inbox: Inbox) {
    this.#inbox = inbox;
  }

  /**
   * `unasked` says that the board moved and not the user. Nothing is marked read then, or a pane
   * left open would swallow an error.
   */
  follow(under: Session | undefined, unasked = false): void {
    const session = this.isOpen ? under : undefined;
    if (session?.id !== this.#session?.id) this.show(session, {}, unasked);
    this.#session = session;
    if (session) this.log?.follow(session);
  }

  async show(session: Session | undefined, opening: Opening, unasked = false): Promise<void> {
    const turn = ++this.#turn;
    this.log?.close();
    [this.#session, this.log] = [session, undefined];
    if (!session) return;
    const { Log } = await import('./log.ts');
    if (turn === this.#turn) this.log = new Log(this.#inbox, session, opening, unasked);
  }

  /** `y` counts from the pane's first line. */
  click(y: number): void {
    this.log?.toggleAt(y - HEAD_LINES);
  }

  render(width: number, height: number, now: number): string[] {
    if (!this.#session) return toHeight([], height);
    const { title, cwd, branch, context, host } = this.#session;
    const about = dotted(host, context && this.#inbox.words.context(percent(context)), branch, cwd);
    const head = [bold(safe(title)), dim(safe(about))].map((line) => clip(line, width));
    const foot = this.#footOf(this.#session, now).map((line) => clip(line, width));
    const room = Math.max(0, height - HEAD_LINES - foot.length);
    return toHeight(
      [...head, ...toHeight(this.log?.render(width, room) ?? [], room), ...foot],
      height,
    );
  }

  /** What it waits for or is doing, and the key that answers it. The answer's own panel says more. */
  #footOf(session: Session, now: number): string[] {
    const { words, commands, panel } = this.#inbox;
    const canAnswer = commands.isEnabled('answer', session);
    if (panel || (session.state === 'idle' && !canAnswer)) return [];
    const status = safe(statusOf(words, session, now));
    const key = canAnswer
      ? `   ${bold('i')} ${dim(commands.label('answer', session).toLowerCase())}`
      : '';
    return ['', (session.needsAttention ? accent(status) : dim(status)) + key];
  }
}
