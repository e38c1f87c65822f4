import { Refusal } from '../src/client/api.ts';
import { SYNC_FOR, type Synced } from '../src/client/plugin-protocol.ts';
import { SECOND } from '../src/core/thresholds.ts';
import type { Host } from './host.ts';
import type { Hub } from './hub.ts';
import type { Reporter } from './reporter.ts';

/** A tool call is several events, and one report will do for them. */
const GATHER = 50;
const RETRY = { first: SECOND / 4, longest: 3 * SECOND };
const LATENESS = 10 * SECOND;

/** Keeps one call open to the hub. It carries this session's report there, and the news back. */
export class Link {
  /** It stays `unused` in a script's run. */
  standing: 'unused' | 'connecting' | 'live' | 'down' | 'older' = 'unused';
  /** Dropped with the connection: a call for the user that may be over is worse than none. */
  news?: Synced;
  onNews = () => {};
  readonly #hub: Hub;
  readonly #reporter: Reporter;
  readonly #id = crypto.randomUUID();
  #host?: Host;
  #call = new AbortController();
  #isGathering = false;
  #wantsPane = false;
  #pause = RETRY.first;

  constructor(hub: Hub, reporter: Reporter) {
    this.#hub = hub;
    this.#reporter = reporter;
  }

  begin(host: Host): void {
    this.#host = host;
    host.after(0, () => this.#sync(host));
  }

  /** Replaces the open call with one that has a fresh report. */
  refresh(): void {
    if (this.#isGathering || !this.#host) return;
    this.#isGathering = true;
    this.#host.after(GATHER, () => {
      this.#isGathering = false;
      this.#call.abort();
    });
  }

  get wantsPane(): boolean {
    return this.#wantsPane;
  }

  wantPane(isWanted: boolean): void {
    if (isWanted !== this.#wantsPane) this.refresh();
    this.#wantsPane = isWanted;
  }

  async #sync(host: Host): Promise<void> {
    const call = new AbortController();
    this.#call = call;
    const seen = this.news?.tag;
    try {
      const report = await this.#reporter.report(host);
      const api = this.#hub.api(host, (seen ? SYNC_FOR : 0) + LATENESS, call.signal);
      const body = { link: this.#id, report, pane: this.#wantsPane, seen };
      this.#hear('live', await api.post<Synced>('/plugin/sync', body));
      this.#pause = RETRY.first;
    } catch (error) {
      if (!call.signal.aborted) {
        this.#hear(error instanceof Refusal && error.status === 404 ? 'older' : 'down');
        this.#pause = Math.min(this.#pause * 2, RETRY.longest);
      }
    }
    // A timer and not a loop, because reloading the plugin ends its timers.
    host.after(this.standing === 'live' ? 0 : this.#pause, () => this.#sync(host));
  }

  #hear(standing: Link['standing'], news?: Synced): void {
    if (standing === this.standing && !news) return;
    this.standing = standing;
    this.news = news;
    this.onNews();
  }
}
