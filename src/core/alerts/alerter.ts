import { differenceById } from '../incremental/difference.ts';
import type { Session } from '../session/session.ts';
import { DAY, MINUTE, NEWS_FOR, SAME_MOMENT } from '../thresholds.ts';
import {
  type Alert,
  type AlertSettings,
  callsForUser,
  finishedLongWork,
  isPending,
  isSameEvent,
  type Moment,
  snoozeEndOf,
  workedAfter,
} from './alert.ts';

/** A session that turns up with an older wait was there all along, in a folder that was not read. */
const FOUND_LATE = 5 * MINUTE;

/** A session's last event, and what is still to follow it. The hub stores these, so they hold no text. */
export interface AlertRecord extends Moment, Omit<Alert, 'session'> {
  id: string;
  pushAt?: number;
  remindAt?: number;
}

export type Delays = Pick<AlertSettings, 'pushAfter' | 'remindAfter'>;

const kindOf = ({ state }: Session) => (state === 'error' ? 'failed' : 'needs-you');

/** The one rule for what is worth an alert, on every channel. It is shown one board after another. */
export class Alerter {
  readonly #delays: Delays;
  readonly #records: Map<string, AlertRecord>;
  readonly #rows = new Map<string, Session>();
  #last: Session[] = [];
  /** How long each session's turn has worked, up to its last change of state. */
  readonly #worked = new Map<string, number>();
  /** When each session's last turn ended, once that has been seen. */
  readonly #ends = new Map<string, number>();
  /** What happened before this, the hub's start or the end of a sleep, is old news. */
  #awakeSince: number;
  #isCatchingUp = true;

  constructor(delays: Delays, stored: AlertRecord[], now: number) {
    this.#delays = delays;
    const recent = stored.filter(
      ({ since, remindAt = 0 }) => now - Math.max(since, remindAt) < DAY,
    );
    this.#records = new Map(recent.map((record) => [record.id, record]));
    this.#awakeSince = now;
  }

  get records(): AlertRecord[] {
    return [...this.#records.values()];
  }

  /** When `takeDue` next has something to do, or Infinity. */
  get nextDue(): number {
    const times = this.records.flatMap(({ pushAt, remindAt }) => [pushAt, remindAt]);
    return Math.min(...times.filter((time) => time !== undefined));
  }

  /** The alert with its session as that now stands, unless the user has dealt with it. */
  pending(alert: Alert): Alert | undefined {
    const session = this.#rows.get(alert.session.id);
    return isPending(alert.session, session) ? { ...alert, session } : undefined;
  }

  /** Gives the alerts that a board brings, and the sessions whose turn, long or short, has just ended. */
  observe(sessions: Session[], now: number): { alerts: Alert[]; ended: Session[] } {
    const { changed, removed } = differenceById(this.#last, sessions);
    this.#last = sessions;
    const alerts = changed.flatMap((row) => this.#alertOf(this.#rows.get(row.id), row, now) ?? []);
    const ended = changed.filter((row) => this.#hasJustEnded(row, now));
    for (const row of changed) this.#rows.set(row.id, row);
    for (const id of removed)
      for (const held of [this.#rows, this.#worked, this.#ends]) held.delete(id);
    this.#isCatchingUp = false;
    return { alerts, ended };
  }

  /** The machine slept between these times. That is not work, and what it hid is not news. */
  slept(from: number, to: number): void {
    this.#awakeSince = to - SAME_MOMENT;
    this.#isCatchingUp = true;
    for (const { id, state, since } of this.#rows.values()) {
      const asleep = to - Math.max(from, since);
      if (state === 'working') this.#worked.set(id, (this.#worked.get(id) ?? 0) - asleep);
    }
  }

  /** The pushes and reminders whose time has come. One that a sleep or a stop made late is dropped. */
  takeDue(now: number): { pushes: Alert[]; reminders: Alert[] } {
    const due = { pushes: [] as Alert[], reminders: [] as Alert[] };
    for (const record of this.#records.values()) {
      const { id, kind, worked } = record;
      const session = this.#rows.get(id);
      const take = (step: 'pushAt' | 'remindAt') => {
        const at = record[step] ?? Infinity;
        if (at <= now) record[step] = undefined;
        return at <= now && now - at < NEWS_FOR;
      };
      const [pushes, reminds] = [take('pushAt'), take('remindAt') && this.#delays.remindAfter > 0];
      if (!isPending(record, session)) continue;
      const reminder: Alert = { kind: 'reminder', session };
      if (reminds) due.reminders.push(reminder);
      if (pushes) due.pushes.push({ kind, session, worked });
      else if (reminds && !record.pushAt) due.pushes.push(reminder);
    }
    return due;
  }

  #alertOf(before: Session | undefined, session: Session, now: number): Alert | undefined {
    const { id, state, since } = session;
    const worked = before ? workedAfter(this.#worked.get(id) ?? 0, before, session) : 0;
    const calls = callsForUser(before, session, now);
    const finished = finishedLongWork(session, worked, now);
    // A turn is told of once, though the user may mark it unread again.
    this.#worked.set(id, finished || (calls && state === 'idle') ? 0 : worked);

    const wokeAt = (calls && before && snoozeEndOf(before, now)) || 0;
    const last = this.#records.get(id);
    const isKnown = last && isSameEvent(last, session) && (last.kind !== 'finished' || !calls);
    if (isKnown && !wokeAt) return undefined;

    const at = Math.max(since, wokeAt);
    const oldBefore = before || this.#isCatchingUp ? this.#awakeSince : now - FOUND_LATE;
    const { pushAfter, remindAfter } = this.#delays;
    const kind = finished ? 'finished' : kindOf(session);
    const remindFrom = (time: number) =>
      remindAfter && !finished ? time + remindAfter : undefined;
    if ((calls || finished) && at >= oldBefore) {
      const news = { kind, ...(finished && { worked }) } as const;
      const followUps = { pushAt: now + pushAfter, remindAt: remindFrom(now) };
      this.#records.set(id, { id, state, since, ...news, ...followUps });
      return { ...news, session };
    }
    // Old news raises no alert, but a wait that is young enough still gets its reminder.
    const remindAt = remindFrom(at) ?? 0;
    if (session.needsAttention && remindAt > now) {
      this.#records.set(id, { id, state, since, kind, remindAt });
    }
    return undefined;
  }

  #hasJustEnded({ id, state, unread, since }: Session, now: number): boolean {
    if (state !== 'idle' || !unread || this.#ends.get(id) === since) return false;
    this.#ends.set(id, since);
    return since >= this.#awakeSince && now - since < NEWS_FOR;
  }
}
