import { setTimeout as sleep } from 'node:timers/promises';
import type { Query } from '../../core/history/calendar.ts';
import type { Observations } from '../../core/history/facts.ts';
import { Logbook } from '../../core/history/logbook.ts';
import type { Standing } from '../../core/standing.ts';
import { MINUTE, PULSE, SECOND } from '../../core/thresholds.ts';
import { exists } from '../../sources/processes.ts';
import type { LiveBoard } from '../live-board.ts';
import type { Clerk } from './clerk.ts';
import type { Format } from './errands.ts';

/** A change is stored this soon, and a state that only goes on this often. A kill loses no more. */
const SAVE = { changeAfter: 2 * SECOND, every: 5 * MINUTE };
/** Transcripts are kept for weeks, and a review reads on for itself, so this need not be soon. */
const INDEX_AFTER = 10 * MINUTE;
/** A database that is locked must not keep the hub from stopping. */
const LAST_SAVE_WITHIN = 3 * SECOND;
const MOST_UNSAVED = 10_000;

/** Writes the board's changes to history. While no session works or waits, it keeps no timer going. */
export class Recorder {
  readonly #live: LiveBoard;
  readonly #clerk: Clerk;
  readonly #logbook = new Logbook(Date.now());
  #unsaved: Observations = { spells: [], sightings: [] };
  #savedAt = Date.now();
  #saving: Promise<void> = Promise.resolve();
  /** The newest record of any transcript. */
  #activeAt = 0;
  #lastFault = '';
  #timers: { save?: NodeJS.Timeout; index?: NodeJS.Timeout; pulse?: NodeJS.Timeout } = {};
  #hasBegun = false;

  constructor(live: LiveBoard, clerk: Clerk) {
    this.#live = live;
    this.#clerk = clerk;
  }

  /** Indexing waits for the first board, so as not to slow it. */
  async begin(): Promise<void> {
    this.#hasBegun = true;
    this.#live.onRebuild = (standings, now) => this.#observe(standings, now);
    await this.#live.current().catch(console.error);
    if (this.#hasBegun) await this.#index();
  }

  async review(query: Query, format: Format): Promise<string> {
    await this.#live.current();
    this.#logbook.pulse(Date.now());
    await this.#save();
    return this.#clerk.run({ kind: 'review', query, format });
  }

  async close(): Promise<void> {
    if (!this.#hasBegun) return;
    this.#hasBegun = false;
    this.#live.onRebuild = () => {};
    for (const timer of Object.values(this.#timers)) clearTimeout(timer);
    if (this.#logbook.busyPids.every(exists)) this.#logbook.pulse(Date.now());
    await Promise.race([this.#save(), sleep(LAST_SAVE_WITHIN, undefined, { ref: false })]);
    this.#clerk.dismiss();
  }

  #observe(standings: Standing[], now: number): void {
    const [logbook, timers] = [this.#logbook, this.#timers];
    logbook.observe(standings, this.#live.latest.sessions, now);
    if (logbook.hasNews) timers.save ??= setTimeout(() => this.#save(), SAVE.changeAfter).unref();
    const activeAt = standings.reduce((last, { turn }) => Math.max(last, turn.activeAt), 0);
    if (activeAt !== this.#activeAt) {
      timers.index ??= setTimeout(() => this.#index(), INDEX_AFTER).unref();
    }
    this.#activeAt = activeAt;
    if (logbook.busyPids.length > 0) {
      timers.pulse ??= setInterval(() => this.#pulse(), PULSE.every).unref();
    } else {
      clearInterval(timers.pulse);
      timers.pulse = undefined;
    }
  }

  /** Far cheaper than a look at the board, which only a process that has gone calls for. */
  #pulse(): void {
    if (this.#logbook.busyPids.every(exists)) this.#logbook.pulse(Date.now());
    else this.#live.current().catch(console.error);
    if (Date.now() - this.#savedAt >= SAVE.every) this.#save();
  }

  #index(): Promise<unknown> {
    clearTimeout(this.#timers.index);
    this.#timers.index = undefined;
    return this.#clerk.run({ kind: 'catch-up' }).catch((error) => this.#report(error));
  }

  /** One at a time, so that what a failed save puts back is never stored over something newer. */
  #save(): Promise<void> {
    clearTimeout(this.#timers.save);
    this.#timers.save = undefined;
    this.#savedAt = Date.now();
    this.#saving = this.#saving.then(async () => {
      const news = this.#logbook.take();
      const spells = [...this.#unsaved.spells, ...news.spells].slice(-MOST_UNSAVED);
      const sightings = [...this.#unsaved.sightings, ...news.sightings].slice(-MOST_UNSAVED);
      if (spells.length + sightings.length === 0) return;
      this.#unsaved = { spells, sightings };
      try {
        await this.#clerk.run({ kind: 'record', observations: this.#unsaved });
        this.#unsaved = { spells: [], sightings: [] };
      } catch (error) {
        this.#report(error as Error);
      }
    });
    return this.#saving;
  }

  #report({ message, cause }: Error): void {
    const fault = ['History', message, (cause as Error | undefined)?.message].filter(Boolean);
    if (fault.join() !== this.#lastFault) console.error(fault.join(': '));
    this.#lastFault = fault.join();
  }
}
