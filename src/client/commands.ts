import type { Marking } from '../core/marks/marking.ts';
import { limitResetOf, type Snooze, snoozeEnd } from '../core/marks/snooze.ts';
import { isAtLimit } from '../core/session/queue.ts';
import { type Offer, offerOf, type Request } from '../core/session/request.ts';
import type { Session } from '../core/session/session.ts';
import { type JobAction, markedOf, refusalOf } from '../text/action-phrases.ts';
import { clockTime, withHost } from '../text/phrases.ts';
import { Refusal } from './api.ts';
import { AnswerAttempts } from './attempt.ts';
import { COMMANDS, type CommandId, whyDisabled } from './command-table.ts';
import { GroupMessage } from './group-message.ts';
import { QueuedReplies } from './queued-replies.ts';
import type { Surface } from './surface.ts';
import { UndoStack } from './undo.ts';

/** Runs the table's commands for one surface, and keeps what can be undone. */
export class Commands {
  readonly surface: Surface;
  readonly undos = new UndoStack();
  readonly attempts = new AnswerAttempts();
  readonly queued: QueuedReplies;
  /** The last mark, until the hub answers. A double press joins it. */
  #pending?: { key: string; sent: Promise<void> };

  constructor(surface: Surface) {
    this.surface = surface;
    this.queued = new QueuedReplies(surface);
  }

  label = (id: CommandId, session: Session) => COMMANDS[id].label(session, this.surface.words);
  isEnabled = (id: CommandId, session: Session) => !whyDisabled(id, session, this.surface);

  nameOf = (sessions: Session[]) => {
    const [{ words }, [only, other]] = [this.surface, sessions];
    return only && !other ? words.quoted(only.title) : words.sessions(sessions.length);
  };

  /** Says why, if the command is disabled or the hub refuses it. */
  async run(id: CommandId, session: Session): Promise<void> {
    const reason = whyDisabled(id, session, this.surface);
    if (!reason) await this.attempt((async () => COMMANDS[id].run(session, this))());
    else if (id === 'answer') await this.#answerAfresh(session, reason);
    else this.surface.say(reason);
  }

  /** The picked row that gives a command its label. There is none if it can be done to no row. */
  leaderOf(id: CommandId, sessions: Session[]): Session | undefined {
    const enabled = sessions.filter((session) => this.isEnabled(id, session));
    return enabled.find((session) => COMMANDS[id].leads?.(session)) ?? enabled[0];
  }

  /** For picked rows. Those that it can't be done to stay picked. */
  async runOnAll(id: CommandId, sessions: Session[]): Promise<void> {
    const leader = this.leaderOf(id, sessions);
    if (!leader) return sessions[0] && this.run(id, sessions[0]);
    // A message names those that it leaves out.
    const rows = id === 'message' ? sessions : sessions.filter((one) => this.isEnabled(id, one));
    await this.attempt((async () => COMMANDS[id].runOnAll?.(rows, this, leader))());
  }

  /** Enter in a terminal, where a Remote Control worker has to be adopted before it is opened. */
  enter = (session: Session) =>
    this.run(this.isEnabled('adopt', session) ? 'adopt' : 'open', session);

  async answer(session: Session, draft?: string): Promise<void> {
    const offer = offerOf(session);
    if (offer) await this.surface.askAnswer(session, offer, draft);
    else await this.run('answer', session);
  }

  /** The whole of an offer. The one that stands for a session's queue has no more to it. */
  requestOf = async (session: Session, { id }: Offer): Promise<Request> =>
    id === session.id ? { id, kind: 'reply' } : this.surface.api.request(id);

  message = (sessions: Session[], text?: string, note?: string) =>
    this.surface.askMessage(new GroupMessage(this, sessions, text, note));

  /** Offers "continue" as a message to all that have stopped at a usage limit. */
  async continueAll(shown: Session[]): Promise<void> {
    const { words } = this.surface;
    const [stopped, now] = [shown.filter(isAtLimit), Date.now()];
    if (!stopped[0]) return this.surface.say(words.noneAtLimit);
    if (!this.leaderOf('message', stopped)) return this.run('message', stopped[0]);
    const early = stopped.filter((session) => limitResetOf([session], now));
    const reset = limitResetOf(early, now);
    const note = reset ? words.resetsLater(clockTime(words, reset, now)) : undefined;
    await this.message(stopped, words.continuePrompt, note);
  }

  /**
   * Asks the hub before refusing. It may have been restarted to turn answers on, and a row shows
   * that its session waits a moment before the request follows.
   */
  async #answerAfresh(shown: Session, known: string): Promise<void> {
    const { api, words } = this.surface;
    const [hello, session] = await Promise.all([
      api.hello().catch(() => undefined),
      api.call('session', { id: shown.id }).catch(() => shown),
    ]);
    const reason = hello ? whyDisabled('answer', session, { words, hello }) : known;
    if (reason) this.surface.say(reason);
    else await this.attempt(this.answer(session));
  }

  /** Rejects if the hub refuses, so that a form can stay open with what was typed. */
  mark(sessions: Session[], marking: Marking): Promise<void> {
    const key = JSON.stringify([sessions.map(({ id }) => id), marking]);
    if (this.#pending?.key === key) return this.#pending.sent;
    const sent = this.#send(sessions, marking).finally(() => {
      if (this.#pending?.sent === sent) this.#pending = undefined;
    });
    this.#pending = { key, sent };
    return sent;
  }

  async #send(sessions: Session[], marking: Marking): Promise<void> {
    const { surface } = this;
    const only = sessions.length === 1 ? sessions[0] : undefined;
    const nameOf = (count: number) =>
      only ? surface.words.quoted(only.title) : surface.words.sessions(count);
    const cursor = only?.id ?? surface.cursor;
    const ids = sessions.map(({ id }) => id);
    const sending = surface.api.mark(ids, marking);
    // Pushed before the hub answers, so that an undo typed straight away finds it.
    const undo = this.undos.push(async () => {
      const marked = await sending.catch(() => undefined);
      if (!marked) return false;
      const { words, api } = surface;
      const result = words.unmarked[marking.action](nameOf(marked.count), marked.count > 1);
      const undoing = surface.returnTo(cursor, api.undo(marked.undo));
      await this.attempt(undoing.then(() => surface.say(words.undone(result))));
      return true;
    });
    surface.onMark?.(sessions, marking);
    const { count } = await sending;
    surface.unpick?.(sessions);
    surface.say(markedOf(surface.words, marking, nameOf(count)), undo);
  }

  /** For a mark that takes rows out of sight. The cursor goes on past any of them that it lands on. */
  putAway(sessions: Session[], marking: Marking): Promise<void> {
    const { surface } = this;
    for (const session of sessions) {
      surface.moveOnFrom(sessions.find(({ id }) => id === surface.cursor) ?? session);
    }
    return this.mark(sessions, marking);
  }

  snooze(sessions: Session[], length: Snooze) {
    const until = snoozeEnd(length, Date.now(), sessions);
    return this.attempt(this.putAway(sessions, { action: 'snooze', until }));
  }

  saveText = (session: Session, action: 'alias' | 'link', text: string) =>
    this.mark([session], action === 'alias' ? { action, alias: text } : { action, url: text });

  /** Only the Unread pile: an unseen error is too important to go with the rest. */
  async readAll(shown: Session[]): Promise<void> {
    const unread = shown.filter(({ pile, snoozedUntil }) => pile === 'unread' && !snoozedUntil);
    if (unread.length > 0) await this.attempt(this.mark(unread, { action: 'read' }));
    else this.surface.say(this.surface.words.disabled.readAll);
  }

  async undo(): Promise<void> {
    if (await this.undos.undoLast()) return;
    this.surface.say(this.surface.words.refusal['nothing-to-undo'](''));
  }

  /** Stops, deletes or adopts once the user has said yes in a terminal. */
  async carryOut(session: Session, jobAction: JobAction): Promise<void> {
    const { surface } = this;
    const { words, api } = surface;
    surface.say(words.askingClaude);
    if (!(await this.attempt(api[jobAction](session.id)))) return;
    surface.say(words.done[jobAction](withHost(words, words.quoted(session.title), session)));
    if (jobAction === 'adopt') await this.run('open', session);
  }

  explain = (error: unknown): string => {
    const { words } = this.surface;
    if (!(error instanceof Refusal)) return words.unreachable;
    return (error.status === 401 && words.locked) || refusalOf(words, error);
  };

  /** The hub's answer or, once the user has been told why there is none, undefined. */
  async attempt<Answer>(call: Promise<Answer>): Promise<Answer | undefined> {
    try {
      return await call;
    } catch (error) {
      this.surface.say(this.explain(error));
      return undefined;
    }
  }
}
