import { randomUUID } from 'node:crypto';
import type { Marked } from '../../client/protocol.ts';
import type { Marking } from '../../core/marking.ts';
import * as replies from '../../sources/remote/replies.ts';
import { type Marker, MOST_UNDOS } from '../marker.ts';
import { Rejection } from '../rejection.ts';
import { ask, linkTo } from './ask.ts';
import type { Host } from './host.ts';
import type { JoinedBoard } from './joined-board.ts';

/** What one machine did of a marking. This machine's has no host. */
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
      [...byHost].map(async ([host, own]) => ({ host, ...(await this.#on(host, own, marking)) })),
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

  #on(host: Host | undefined, ids: string[], marking: Marking): Promise<Marked> {
    if (!host) return this.#own.mark(ids, marking);
    return ask(host, replies.Marked, ({ api, shift }) => {
      const isTimed = marking.action === 'snooze' && marking.until !== 'woken';
      return api.mark(
        ids,
        isTimed ? { ...marking, until: Number(marking.until) - shift } : marking,
      );
    });
  }

  #takeBack({ host, undo }: Share): Promise<unknown> {
    return host ? ask(host, replies.Done, ({ api }) => api.undo(undo)) : this.#own.undo(undo);
  }
}
