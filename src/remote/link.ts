import * as v from 'valibot';
import { Api, Refusal } from '../client/api.ts';
import { followBoard, type News } from '../client/follow.ts';
import { shiftFor } from '../core/board/remote.ts';
import { SECOND } from '../core/thresholds.ts';
import type { Origin } from '../protocol/fields.ts';
import { replySchemas } from '../protocol/replies.ts';
import type { Way } from './bridge.ts';
import { Broken, dial } from './dial.ts';
import { Rows } from './rows.ts';
import { tunnelThrough } from './tunnel.ts';

const SNAPSHOT_WITHIN = 30 * SECOND;

/** One ssh to one host, from its greeting until it breaks. */
export class Link {
  readonly api: Api;
  readonly way: Way;
  /** Settles with the first thing to go wrong. */
  readonly broken: Promise<Broken>;
  /** The hub at the other end, for as long as that runs. */
  hubId?: string;
  origin: Origin;
  /** Whether that hub lets a phone read and answer its sessions. */
  admitsPhones = false;
  #break = (_: Broken) => {};

  static async to(host: string, first: Way, hangUp: AbortSignal): Promise<Link> {
    return new Link(host, await dial(host, first, hangUp));
  }

  private constructor(host: string, { ssh, way }: Awaited<ReturnType<typeof dial>>) {
    this.origin = { host, shift: 0, joinedAt: 0 };
    this.way = way;
    this.broken = new Promise((resolve) => (this.#break = resolve));
    this.api = new Api(tunnelThrough(ssh, this.#break));
    ssh.ended.then(() => this.#break(new Broken('unreachable')));
  }

  /** Reports the host's rows, at once and at each change, until `rest`. Any failure breaks the link. */
  async follow(isKnown: (hubId: string) => boolean, tell: (rows: Rows) => void, rest: AbortSignal) {
    const timer = setTimeout(this.#break, SNAPSHOT_WITHIN, new Broken('silent'));
    try {
      await this.#handshake(isKnown);
      let rows: Rows | undefined;
      const hear = (news: News) => {
        if (rest.aborted) return;
        if (news.type !== 'snapshot' && news.type !== 'change') {
          return this.#break(new Broken('unreachable'));
        }
        try {
          if (news.type === 'snapshot') rows = new Rows(this.origin, news.board);
          else rows?.apply(news.changes);
        } catch {
          return this.#break(new Broken('garbled'));
        }
        if (!rows) return;
        clearTimeout(timer);
        tell(rows);
      };
      await followBoard(
        { events: (signal) => this.api.send('peerEvents', { signal }) },
        hear,
        rest,
      );
    } catch (error) {
      this.#break(brokenBy(error));
    } finally {
      clearTimeout(timer);
    }
  }

  /** The handshake is repeated for each stream, since either clock may have been set meanwhile. */
  async #handshake(isKnown: (hubId: string) => boolean) {
    const askedAt = Date.now();
    const { id, now, phones } = v.parse(replySchemas(this.origin).Peer, await this.api.get('peer'));
    if (isKnown(id)) throw new Broken('same-hub');
    this.hubId = id;
    this.admitsPhones = phones;
    const shift = shiftFor(this.origin.shift, askedAt, now, Date.now());
    this.origin = { ...this.origin, shift, joinedAt: now + shift };
  }
}

export function brokenBy(error: unknown): Broken {
  if (error instanceof Broken) return error;
  // A hub that has been running there since before an upgrade.
  if (error instanceof Refusal && error.status === 404) return new Broken('older');
  const { name, code } = error as NodeJS.ErrnoException;
  const isNonsense = name === 'SyntaxError' || v.isValiError(error) || code === 'ERR_HTTP2_ERROR';
  if (isNonsense) return new Broken('garbled');
  return new Broken(name === 'AbortError' ? 'silent' : 'unreachable');
}
