import type { Alert, Alerts, Listener, Tested } from '../../core/alerts/alert.ts';
import { Alerter, type Delays } from '../../core/alerts/alerter.ts';
import { Bursts } from '../../core/alerts/bursts.ts';
import type { Session } from '../../core/session/session.ts';
import type { Snapshot } from '../../core/session/snapshot.ts';
import { MINUTE } from '../../core/thresholds.ts';
import type { ShownBoard } from '../../remote/joined-board.ts';
import type { AlertStore } from '../../store/alerts.ts';
import type { LiveBoard } from '../board/live-board.ts';
import type { Marker } from '../board/marker.ts';
import type { Channels } from './channels.ts';

export interface AlertDeps {
  live: LiveBoard;
  /** With other machines' sessions. */
  board: ShownBoard & Pick<LiveBoard, 'keepCurrent'>;
  marker: Marker;
  settings: Delays;
  isLookedAt(snapshot: Snapshot): Promise<boolean>;
  /** The demo has none. */
  store?: AlertStore;
}

interface Subscriber {
  /** None for one that takes no channel's place, and gets no test. */
  as?: Listener;
  tell(alerts: Alerts): void;
}

/** Shows each board to the rule, and hands what that decides to the channels and the open surfaces. */
export class AlertService {
  readonly #deps: AlertDeps;
  readonly #alerter: Alerter;
  readonly #subscribers = new Set<Subscriber>();
  /** Notifications that are out. Each is withdrawn once none of its alerts is pending. */
  readonly #out = new Map<Alerts, AbortController>();
  readonly #announce = this.#gathering((alerts) => this.#deliver(alerts));
  readonly #push = this.#gathering((alerts) =>
    this.#channels?.send('push', alerts, this.#track(alerts)),
  );
  #channels?: Channels;
  #followUp?: NodeJS.Timeout;

  constructor(deps: AlertDeps) {
    this.#deps = deps;
    this.#alerter = new Alerter(deps.settings, deps.store?.read() ?? [], Date.now());
  }

  /** With a channel, the board is kept current although nobody is looking at it. */
  async begin(channels?: Channels): Promise<void> {
    const { live, board } = this.#deps;
    this.#channels = channels;
    if (channels) channels.onNotices = (notices) => live.showNotices(notices);
    if (channels && !channels.isEmpty) board.keepCurrent();
    live.events.on('wake', (from, to) => this.#alerter.slept(from, to));
    await live.current().catch(console.error);
    board.events.on('change', this.#observe);
    this.#observe();
  }

  subscribe(subscriber: Subscriber): () => void {
    this.#subscribers.add(subscriber);
    return () => this.#subscribers.delete(subscriber);
  }

  async test(): Promise<Tested> {
    const listeners = [...this.#subscribers].flatMap(({ as, tell }) => {
      if (!this.#channels || !as) return [];
      tell(this.#channels.sample());
      return as;
    });
    return { listeners, channels: (await this.#channels?.test()) ?? [] };
  }

  close(): void {
    this.#deps.board.events.off('change', this.#observe);
    this.#channels = undefined;
    clearTimeout(this.#followUp);
    this.#withdraw(() => true);
  }

  readonly #observe = (): void => {
    this.#deps.live.checkForSleep();
    const { alerts, ended } = this.#alerter.observe(this.#deps.board.latest.sessions, Date.now());
    this.#withdraw((out) => !out.some((alert) => this.#alerter.pending(alert)));
    this.#announce(alerts).catch(console.error);
    // A full disk leaves it unread, which is no worse than not having looked.
    for (const session of ended) this.#readIfLookedAt(session).catch(() => {});
    this.#planFollowUp();
  };

  #planFollowUp(): void {
    this.#deps.store?.save(this.#alerter.records);
    clearTimeout(this.#followUp);
    const wait = this.#alerter.nextDue - Date.now();
    if (wait === Infinity) return;
    // Timers stand still while the machine sleeps, so a long wait is taken in steps.
    this.#followUp = setTimeout(() => this.#takeFollowUps(), Math.min(wait, MINUTE / 2)).unref();
  }

  #takeFollowUps(): void {
    const { pushes, reminders } = this.#alerter.takeDue(Date.now());
    // Stored first, so that a kill repeats nothing.
    this.#planFollowUp();
    Promise.all([this.#push(pushes), this.#announce(reminders)]).catch(console.error);
  }

  /** Gives a function that passes alerts on to `send`, less those the user sees, and in bursts. */
  #gathering(send: (alerts: Alerts) => void): (alerts: Alert[]) => Promise<void> {
    const bursts = new Bursts((alert) => this.#alerter.pending(alert));
    let timer: NodeJS.Timeout | undefined;
    return async (alerts) => {
      const seen = await Promise.all(alerts.map(({ session }) => this.#isLookedAt(session)));
      const unseen = alerts.filter((_, index) => !seen[index]);
      if (unseen.length === 0) return;
      const now = performance.now();
      clearTimeout(timer);
      timer = setTimeout(
        () => bursts.take(performance.now()).map(send),
        bursts.add(unseen, now) - now,
      );
    };
  }

  #deliver(alerts: Alerts): void {
    // A reminder takes the place of the notification that it repeats.
    const ids = new Set(alerts.map(({ session }) => session.id));
    const signal = this.#track(alerts);
    this.#withdraw(
      (out) =>
        alerts[0].kind === 'reminder' &&
        out !== alerts &&
        out.every(({ session }) => ids.has(session.id)),
    );
    this.#channels?.send('program', alerts, signal);
    const hasPage = [...this.#subscribers].some(({ as }) => as === 'page');
    if (!hasPage) this.#channels?.send('desktop', alerts, signal);
    for (const { tell } of this.#subscribers) tell(alerts);
  }

  #track(alerts: Alerts): AbortSignal {
    const withdrawal = new AbortController();
    this.#out.set(alerts, withdrawal);
    return withdrawal.signal;
  }

  #withdraw(isOver: (alerts: Alerts) => boolean): void {
    for (const [alerts, withdrawal] of this.#out) {
      if (!isOver(alerts)) continue;
      this.#out.delete(alerts);
      withdrawal.abort();
    }
  }

  async #isLookedAt({ id }: Session): Promise<boolean> {
    const snapshot = this.#deps.live.snapshotOf(id);
    return snapshot ? this.#deps.isLookedAt(snapshot) : false;
  }

  async #readIfLookedAt(session: Session): Promise<void> {
    if (await this.#isLookedAt(session))
      await this.#deps.marker.mark([session.id], { action: 'read' });
  }
}
