import { randomUUID } from 'node:crypto';
import type { Marking } from '../core/marks/marking.ts';
import { type Marker, MOST_UNDOS } from '../hub/board/marker.ts';
import { Rejection } from '../hub/server/rejection.ts';
import type { Marked } from '../protocol/replies.ts';
import { ask, linkTo } from './ask.ts';
import type { Host } from './host.ts';
import type { JoinedBoard } from './joined-board.ts';

/** One machine's part of a marking. This machine's has no host. */
type Share = Marked & { host?: Host };

const isGone = (error: unknown) => error instanceof Rejection && error.status === 404;

/** Each machine keeps its own sessions' marks, so that its own board agrees with this one. */
export class JoinedMarker {
  readonly #own: Marker;
  readonly #board: JoinedBoard;
  readonly #undos = new Map<string, Share[]>();

  constructor(own: Marker, board: JoinedBoard) {
    this.#own = own;
    this.#board = board;
  }

  /** If one machine fails, what the others did is taken back. */
  async mark(ids: string[], marking: Marking): Promise<Marked> {
    const byHost = new Map<Host | undefined, string[]>();
    for (const joinedId of ids) {
      const { host, id = joinedId } = this.#board.find(joinedId) ?? {};
      if (host) linkTo(host);
      if (!byHost.get(host)?.push(id)) byHost.set(host, [id]);
    }
    if (byHost.size === 1 && byHost.has(undefined)) return this.#own.mark(ids, marking);

    const results = await Promise.allSettled(
      [...byHost].map(async ([host, own]) => ({
        host,
        ...(await this.#markOn(host, own, marking)),
      })),
    );
    const shares = results.flatMap((one) => (one.status === 'fulfilled' ? one.value : []));
    const errors = results.flatMap((one) => (one.status === 'rejected' ? one.reason : []));
    const failure = errors.find((error) => !isGone(error));
    if (failure || shares.length === 0) {
      await Promise.allSettled(shares.map((share) => this.#takeBack(share)));
      throw failure ?? errors[0];
    }

    const undo = randomUUID();
    this.#undos.set(undo, shares);
    for (const old of [...this.#undos.keys()].slice(0, -MOST_UNDOS)) this.#undos.delete(old);
    return { count: shares.reduce((sum, { count }) => sum + count, 0), undo };
  }

  /** The token stays good for whatever a machine could not take back this time. */
  async undo(token: string): Promise<void> {
    const shares = this.#undos.get(token);
    if (!shares) return this.#own.undo(token);
    const results = await Promise.allSettled(shares.map((share) => this.#takeBack(share)));
    const left = shares.filter((_, index) => results[index]?.status === 'rejected');
    if (left.length > 0) this.#undos.set(token, left);
    else this.#undos.delete(token);
    for (const result of results) if (result.status === 'rejected') throw result.reason;
  }

  async #markOn(host: Host | undefined, ids: string[], marking: Marking): Promise<Marked> {
    if (!host) return this.#own.mark(ids, marking);
    const body = { ids, ...marking };
    if (body.action === 'snooze' && body.until !== 'woken') body.until -= linkTo(host).origin.shift;
    return ask(host, 'mark', { body });
  }

  #takeBack({ host, undo }: Share): Promise<unknown> {
    return host ? ask(host, 'undo', { body: { undo } }) : this.#own.undo(undo);
  }
}
