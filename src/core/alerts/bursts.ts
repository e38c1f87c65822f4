import { SECOND } from '../thresholds.ts';
import type { Alert, Alerts } from './alert.ts';

/** More alerts than this, at once or still unanswered from the last few seconds, are a burst. */
const MOST_APART = 3;
const RECENT = 5 * SECOND;
/** Alerts are held until none has come for `quiet`, and in a burst for the `longest` time. */
const HOLD = { quiet: 100, longest: 3 * SECOND };

/** Gathers alerts into notifications, so that a burst becomes one summary. */
export class Bursts {
  readonly #pending: (alert: Alert) => Alert | undefined;
  /** By session, since only its latest alert can still be pending. */
  readonly #held = new Map<string, Alert>();
  #heldSince = 0;
  #sent: { alert: Alert; at: number }[] = [];

  /** `pending` brings an alert up to date, and drops one that the user has dealt with. */
  constructor(pending: (alert: Alert) => Alert | undefined) {
    this.#pending = pending;
  }

  /** Returns when to call `take`. */
  add(alerts: Alert[], now: number): number {
    if (this.#held.size === 0) this.#heldSince = now;
    for (const alert of alerts) this.#held.set(alert.session.id, alert);
    const latest = this.#heldSince + HOLD.longest;
    return this.#isBusy(now) ? latest : Math.min(now + HOLD.quiet, latest);
  }

  take(now: number): Alerts[] {
    const alerts = [...this.#held.values()].flatMap((alert) => this.#pending(alert) ?? []);
    const isBurst = this.#isBusy(this.#heldSince) || alerts.length > MOST_APART;
    this.#held.clear();
    this.#sent.push(...alerts.map((alert) => ({ alert, at: now })));
    const isFinish = ({ kind }: Alert) => Number(kind === 'finished');
    const [first, ...rest] = alerts.sort((a, b) => isFinish(a) - isFinish(b));
    return first && isBurst ? [[first, ...rest]] : alerts.map((alert) => [alert]);
  }

  #isBusy(now: number): boolean {
    this.#sent = this.#sent.filter(({ alert, at }) => now - at < RECENT && this.#pending(alert));
    return this.#sent.length >= MOST_APART;
  }
}
