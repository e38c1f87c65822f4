import * as v from 'valibot';
import { isSession } from '../../core/board/pane-view.ts';
import { readPage } from '../../core/conversation/pages.ts';
import { lastMessages } from '../../core/conversation/peek.ts';
import type { Conversations } from '../../core/session/conversation.ts';
import type { OpenResult } from '../../core/session/destination.ts';
import type { ResolvedSession } from '../../core/session/resolve.ts';
import { MINUTE } from '../../core/thresholds.ts';
import { id as plainId } from '../../system/fields.ts';
import type { LiveBoard } from '../board/live-board.ts';
import type { Marker } from '../board/marker.ts';
import type { Open } from '../board/opener.ts';
import { WaitingRoom } from '../plugin/waiting-room.ts';
import { Rejection } from '../server/rejection.ts';
import { serve } from '../server/serve.ts';

const VISIT_FOR = 2 * MINUTE;

export interface SessionParts {
  live: LiveBoard;
  marker: Pick<Marker, 'mark' | 'undo'>;
  open: Open;
}

/** One that has left the board is found too, since a search leads to those. */
export const findSession = async (live: LiveBoard, id: string) =>
  (await live.find(id)) ?? recallSession(live, id);

async function recallSession(live: LiveBoard, id: string) {
  // An agent may make a file's name of it.
  const found = v.is(plainId, id) && (await live.recall(id));
  if (!found) throw new Rejection(404, 'no-such-session');
  return found;
}

export function sessionRoutes({ live, marker, open }: SessionParts) {
  /** A full disk is no reason to keep the user from their session. */
  const markRead = async ({ id, unseen }: ResolvedSession) => {
    if (unseen) await marker.mark([id], { action: 'read' }).catch(() => {});
  };

  /** Reading a conversation counts as a look at it, unless the user didn't ask. */
  async function look<Read>(
    id: string,
    unasked: boolean,
    read: (conversations: Conversations, id: string) => Promise<Read>,
  ) {
    const { resolved, agent } = await findSession(live, id);
    const seen = await read(agent.conversations, resolved.id).catch((error: Error) => {
      throw new Rejection(409, 'unreadable', error.message);
    });
    if (!unasked) await markRead(resolved);
    return seen;
  }

  /** Inboxes that are attached to a job, by its id. Each waits to be switched to another session. */
  const attached = new WaitingRoom<string>();
  const switchInbox = (from: string | undefined, to: ResolvedSession): OpenResult | undefined => {
    const jobId = from && live.latest.sessions.find((row) => isSession(row, from))?.jobId;
    const isSent = jobId && 'command' in to.snapshot.destination && attached.give(jobId, to.id);
    return isSent ? { outcome: 'went', place: { app: 'rookery inbox' } } : undefined;
  };

  return serve({
    async mark({ body }) {
      const { ids, ...marking } = await body();
      return marker.mark(ids, marking);
    },
    undo: async ({ body }) => marker.undo((await body()).undo),
    async session({ id }) {
      const row = live.rowOf((await recallSession(live, id)).resolved);
      if (!row) throw new Rejection(404, 'no-such-session');
      return row;
    },
    async open({ id, body }) {
      const caller = await body();
      const { resolved } = await findSession(live, id);
      const opened =
        switchInbox(caller.from, resolved) ??
        (await open(resolved.snapshot.destination, resolved.title, caller));
      await markRead(resolved);
      return opened;
    },
    async visit({ id, context }) {
      const { jobId } = (await findSession(live, id)).resolved;
      if (!jobId) throw new Rejection(409, 'not-background');
      return { next: await attached.wait(jobId, VISIT_FOR, context.req.raw.signal) };
    },
    async peek({ id, body }) {
      return { messages: await look(id, (await body()).unasked, lastMessages) };
    },
    async conversation({ id, body }) {
      const { unasked, ...place } = await body();
      return look(id, unasked, (conversations, id) => readPage(conversations, id, place));
    },
  });
}
