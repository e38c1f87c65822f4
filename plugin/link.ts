import { Refusal } from '../src/client/api.ts';
import { SECOND } from '../src/core/thresholds.ts';
import type { Synced } from '../src/protocol/plugin.ts';
import { ROUTES } from '../src/protocol/routes.ts';
import type { Host } from './host.ts';
import type { Hub } from './hub.ts';
import type { Reporter } from './reporter.ts';

/** How long events are gathered into one report, since a tool call raises several. */
const GATHER = 50;
const RETRY = { first: SECOND / 4, longest: 3 * SECOND };

/** Keeps one call open to the hub. It carries this session's report there, and the news back. */
export class Link {
  /** The status stays `unused` in a `claude -p` run. */
  status: 'unused' | 'connecting' | 'live' | 'down' | 'older' | 'proxied' = 'unused';
  /** The last sync. It is dropped with the connection, so that no outdated alert shows. */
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
      const api = this.#hub.api(host, seen ? ROUTES.pluginSync.timeout : undefined, call.signal);
      const body = { link: this.#id, report, pane: this.#wantsPane, seen };
      this.#hear('live', await api.post('pluginSync', body));
      this.#pause = RETRY.first;
    } catch (error) {
      if (!call.signal.aborted) {
        this.#hear(this.#statusAfter(error));
        this.#pause = Math.min(this.#pause * 2, RETRY.longest);
      }
    }
    // The next call is made by a timer and not a loop, because reloading the plugin ends its timers.
    host.after(this.status === 'live' ? 0 : this.#pause, () => this.#sync(host));
  }

  #statusAfter(error: unknown): Link['status'] {
    if (this.#hub.missingExemptions.length > 0) return 'proxied';
    return error instanceof Refusal && error.status === 404 ? 'older' : 'down';
  }

  #hear(status: Link['status'], news?: Synced): void {
    if (status === this.status && !news) return;
    this.status = status;
    this.news = news;
    this.onNews();
  }
}
