import { asStale, connecting, pauseAfter } from '../core/board/remote.ts';
import type { Remote, Session } from '../core/session/session.ts';
import { MINUTE, SECOND } from '../core/thresholds.ts';
import type { Way } from './bridge.ts';
import type { Broken } from './dial.ts';
import { brokenBy, Link } from './link.ts';
import type { Rows } from './rows.ts';

/** How long a reader waits for a resumed link's snapshot. After that its rows are marked stale. */
const CATCHES_UP_WITHIN = 0.75 * SECOND;
/** A link that breaks sooner than this has not recovered, and the back-off goes on growing. */
const STEADY_AFTER = MINUTE / 2;

export interface HostDeps {
  /** Whether that hub is on the board already, other than through this host. */
  isKnown(hubId: string, self: Host): boolean;
  onChange(): void;
}

/**
 * One other machine. Its link stays up, but its board is followed only while ours is wanted, since
 * a hub that is followed polls its processes.
 */
export class Host {
  readonly name: string;
  status: Remote;
  link?: Link;
  /** Settles once its rows are either current or marked stale. */
  caughtUp = Promise.resolve();
  readonly #deps: HostDeps;
  #rows?: Rows;
  #shown?: Session[];
  #way: Way = 'path';
  #isWanted = false;
  #isClosed = false;
  #attempt?: AbortController;
  #following?: AbortController;
  #endWait = () => {};
  #failures = 0;
  #failedAt = 0;
  #retry?: NodeJS.Timeout;

  constructor(name: string, deps: HostDeps) {
    this.name = name;
    this.#deps = deps;
    this.status = connecting(name, Date.now());
  }

  /** The same objects until the host has news, which spares comparing them. */
  get rows(): Session[] {
    const isOnline = this.status.state === 'online';
    this.#shown ??= (this.#rows?.all ?? []).map((row) => (isOnline ? row : asStale(row)));
    return this.#shown;
  }

  want(isWanted: boolean): void {
    if (isWanted === this.#isWanted) return;
    this.#isWanted = isWanted;
    if (!this.link) this.#planRetry();
    else if (isWanted) this.#resume(this.link);
    else if (this.status.state === 'online') this.#rest();
  }

  /** Does nothing while it is connected, or connecting. */
  async connect(): Promise<void> {
    if (this.#attempt || this.#isClosed) return;
    clearTimeout(this.#retry);
    const attempt = new AbortController();
    this.#attempt = attempt;
    const broken = await this.#hold(attempt.signal).catch(brokenBy);
    attempt.abort();
    this.#rest();
    this.#attempt = this.link = undefined;
    this.#failures += 1;
    this.#failedAt = Date.now();
    if (broken.trouble === 'same-hub') this.#rows = undefined;
    this.#become('offline', broken);
    this.#planRetry();
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#retry);
    this.#attempt?.abort();
  }

  async #hold(hangUp: AbortSignal): Promise<Broken> {
    const link = await Link.to(this.name, this.#way, hangUp);
    const upAt = performance.now();
    this.link = link;
    this.#way = link.way;
    this.#follow(link);
    const broken = await link.broken;
    if (performance.now() - upAt > STEADY_AFTER) this.#failures = 0;
    return broken;
  }

  #follow(link: Link): void {
    this.#following = new AbortController();
    const tell = (rows: Rows) => {
      this.#rows = rows;
      this.#become('online');
      if (!this.#isWanted) this.#rest();
    };
    link.follow((id) => this.#deps.isKnown(id, this), tell, this.#following.signal);
  }

  #resume(link: Link): void {
    if (this.#following) return;
    this.caughtUp = new Promise((resolve) => {
      const timer = setTimeout(() => this.#become('connecting'), CATCHES_UP_WITHIN);
      this.#endWait = () => {
        clearTimeout(timer);
        resolve();
      };
    });
    this.#follow(link);
  }

  #rest(): void {
    this.#following?.abort();
    this.#following = undefined;
  }

  #become(state: Remote['state'], broken?: Broken): void {
    const since = state === this.status.state ? this.status.since : Date.now();
    const { trouble = null, detail = null } = broken ?? {};
    const omitted = this.#rows?.omitted ?? 0;
    this.status = { host: this.name, state, since, trouble, detail, omitted };
    this.#shown = undefined;
    this.#deps.onChange();
    this.#endWait();
  }

  #planRetry(): void {
    const { trouble } = this.status;
    if (this.#attempt || this.#isClosed || !trouble) return;
    const pause = pauseAfter(this.#failures, trouble, this.#isWanted);
    const left = Math.min(pause, this.#failedAt + pause - Date.now());
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.connect(), Math.max(0, left));
  }
}
