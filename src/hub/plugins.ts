import { createHash } from 'node:crypto';
import type * as v from 'valibot';
import { PLUGIN_RETURNS_WITHIN, SYNC_FOR, type Synced } from '../client/plugin-protocol.ts';
import { glanceOf } from '../core/glance.ts';
import type { ReportBody, Reports } from '../sources/reports.ts';
import type { ShownBoard } from './remotes/joined-board.ts';
import { WaitingRoom } from './waiting-room.ts';

export interface Sync {
  link: string;
  report: v.InferOutput<typeof ReportBody>;
  pane: boolean;
  seen?: string;
}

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
  readonly #takesAnswers: boolean;
  readonly #links = new Map<string, Link>();
  readonly #room = new WaitingRoom<true>();

  constructor(live: ShownBoard, reports: Reports, takesAnswers: boolean) {
    this.#live = live;
    this.#reports = reports;
    this.#takesAnswers = takesAnswers;
  }

  /** Takes a report, and answers once there is something that the session has not seen. */
  async sync(sync: Sync, hangUp: AbortSignal): Promise<Synced> {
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

  #viewFor({ report, pane }: Sync): Synced {
    const glance = glanceOf(this.#live.latest, report.sessionId, pane, Date.now());
    const view = { ...glance, takesAnswers: this.#takesAnswers };
    return { ...view, tag: createHash('sha256').update(JSON.stringify(view)).digest('base64') };
  }

  #enter(key: string): Link {
    const link = this.#links.get(key) ?? {
      calls: 0,
      unsubscribe: this.#live.subscribe(() => this.#room.give(key, true)),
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
