import { createHash } from 'node:crypto';
import type * as v from 'valibot';
import type { ReportBody, Reports } from '../../agents/claude/plugin/reports.ts';
import { boardOrder } from '../../core/board/order.ts';
import { mayCall, paneViewOf } from '../../core/board/pane-view.ts';
import { Filtered } from '../../core/incremental/filtered.ts';
import { PLUGIN_RETURNS_WITHIN, SYNC_FOR, type Sync, type Synced } from '../../protocol/plugin.ts';
import { follow, type ShownBoard } from '../../remote/joined-board.ts';
import type { AlertService } from '../alerts/service.ts';
import { WaitingRoom } from './waiting-room.ts';

type ParsedSync = Sync<v.InferOutput<typeof ReportBody>>;

type Allows = Pick<Synced, 'takesAnswers' | 'readOnly'>;

interface Link {
  /** Calls in progress. One that has been replaced may end after the next has begun. */
  calls: number;
  lapse?: NodeJS.Timeout;
  unsubscribe(): void;
}

/** The sessions that run the plugin. Each has a call open at all times, which shows it is alive. */
export class Plugins {
  readonly #live: ShownBoard;
  readonly #reports: Reports;
  readonly #allows: Allows;
  readonly #links = new Map<string, Link>();
  readonly #room = new WaitingRoom<true>();
  /** Every session is told of each change, and none of them should cost a walk over the board. */
  readonly #calling = new Filtered(mayCall);
  readonly #alertedAt = new Map<string, number>();

  constructor(live: ShownBoard, alerts: AlertService, reports: Reports, allows: Allows) {
    this.#live = live;
    this.#reports = reports;
    this.#allows = allows;
    alerts.subscribe({
      tell: (told) => {
        for (const { session } of told) this.#alertedAt.set(session.id, Date.now());
        for (const key of this.#links.keys()) this.#room.give(key, true);
      },
    });
  }

  /** Takes a report, and answers once there is something that the session has not seen. */
  async sync(sync: ParsedSync, hangUp: AbortSignal): Promise<Synced> {
    const key = `${sync.link} ${sync.report.sessionId}`;
    const isNew = !this.#links.has(key);
    this.#reports.hear(key, sync.report);
    const link = this.#enter(key);
    try {
      if (isNew) await this.#live.current();
      const deadline = performance.now() + SYNC_FOR;
      let synced = this.#viewFor(sync);
      while (synced.tag === sync.seen) {
        const isNews = await this.#room.wait(key, deadline - performance.now(), hangUp);
        synced = this.#viewFor(sync);
        if (!isNews) break;
      }
      return synced;
    } finally {
      this.#leave(key, link);
    }
  }

  #viewFor({ report, pane }: ParsedSync): Synced {
    const board = this.#live.latest;
    const sessions = pane ? board.sessions : this.#calling.of(board.sessions).sort(boardOrder);
    const paneView = paneViewOf({ ...board, sessions }, report.sessionId, pane, Date.now());
    const callers = paneView.callers.map((one) => ({
      ...one,
      alertedAt: this.#alertedAt.get(one.id),
    }));
    const view = { ...paneView, callers, ...this.#allows };
    return { ...view, tag: createHash('sha256').update(JSON.stringify(view)).digest('base64') };
  }

  #enter(key: string): Link {
    const link = this.#links.get(key) ?? {
      calls: 0,
      unsubscribe: follow(this.#live, () => this.#room.give(key, true)),
    };
    this.#links.set(key, link);
    clearTimeout(link.lapse);
    link.calls += 1;
    return link;
  }

  #leave(key: string, link: Link): void {
    link.calls -= 1;
    if (link.calls > 0) return;
    link.lapse = setTimeout(() => {
      this.#links.delete(key);
      this.#reports.lose(key);
      link.unsubscribe();
    }, PLUGIN_RETURNS_WITHIN);
  }
}
