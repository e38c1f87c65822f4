import { replyOfferOf, takesReply } from '../core/session/request.ts';
import type { Session } from '../core/session/session.ts';
import { whyNoAnswer } from '../text/action-phrases.ts';
import { prose, withHost } from '../text/phrases.ts';
import type { Commands } from './commands.ts';

/** One message to several sessions. Sending it again reaches only those that did not get it. */
export class GroupMessage {
  readonly #commands: Commands;
  /** Those that have yet to get it. */
  recipients: Session[];
  /** A sentence for each session that can't take a message. */
  readonly skipped: string[];
  /** A sentence for each that the last try did not reach. */
  failures: string[] = [];
  /** What the field starts with. */
  readonly text: string;
  readonly note: string;
  #isSending = false;

  constructor(commands: Commands, sessions: Session[], text = '', note = '') {
    const { words, hello } = commands.surface;
    this.#commands = commands;
    this.text = text;
    this.note = note || words.messageNote;
    this.recipients = sessions.filter(takesReply);
    this.skipped = sessions
      .filter((session) => !takesReply(session))
      .map((session) => this.#notSent(session, whyNoAnswer(words, session, hello.answers)));
  }

  get title(): string {
    return this.#commands.surface.words.messageTo(this.#commands.nameOf(this.recipients));
  }

  get names(): string {
    const { words } = this.#commands.surface;
    return this.recipients.map((one) => withHost(words, words.quoted(one.title), one)).join(' ');
  }

  get trouble(): string {
    return prose(this.failures);
  }

  /** Returns the news once every recipient has it, and otherwise fills in `failures`. */
  async send(text: string): Promise<string | undefined> {
    if (this.#isSending || !text.trim()) return undefined;
    this.#isSending = true;
    const { surface, attempts, explain, nameOf } = this.#commands;
    const { api, words } = surface;
    const [sent, queued, failed] = [[], [], []] as [Session[], Session[], Session[]];
    this.failures = [];
    const sendTo = async (session: Session) => {
      try {
        const reply = { action: 'reply', text } as const;
        // The hub's queue knows how the session stands by now, which its offer may not.
        const to = session.takesMessages ? session : replyOfferOf(session);
        const isQueued = await attempts.send(api, session, to?.id ?? '', reply);
        (isQueued ? queued : sent).push(session);
      } catch (error) {
        failed.push(session);
        this.failures.push(this.#notSent(session, explain(error)));
      }
    };
    await Promise.all(this.recipients.map(sendTo));
    this.#isSending = false;
    surface.unpick?.([...sent, ...queued]);
    const news = [
      ...(sent.length > 0 ? [words.answered.reply(nameOf(sent))] : []),
      ...(queued.length > 0 ? [words.queuedFor(nameOf(queued))] : []),
    ];
    if (failed.length === 0) return prose([...news, ...this.skipped]);
    this.recipients = failed;
    this.failures.unshift(...news);
    return undefined;
  }

  #notSent({ title }: Session, why: string): string {
    const { words } = this.#commands.surface;
    return words.notSentTo(words.quoted(title), why);
  }
}
