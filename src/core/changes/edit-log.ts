import type { Conversation, Conversations, Cursor } from '../session/conversation.ts';
import type { EventRecord } from '../session/events.ts';

/** When a file was first and last edited. */
export interface Edit {
  firstAt: number;
  lastAt: number;
}

/** The files that a session and its subagents have edited. Each reading goes on from the last. */
export class EditLog {
  /** By the path that the agent gave. */
  readonly edits = new Map<string, Edit>();
  /** The file that the session itself edited last. A subagent may have a worktree of its own. */
  latest?: string;
  readonly #places = new Map<string, { cursor: Cursor; size: number }>();
  /** An edit counts once its result has come, since until then it may be refused. */
  readonly #awaited = new Map<string, string[]>();

  /** `pause` is awaited between pages, so that a long conversation holds up nothing else. */
  async catchUp(conversations: Conversations, sessionId: string, pause: () => Promise<unknown>) {
    const main = await conversations.of(sessionId);
    if (!main) return;
    for (const one of [main, ...((await conversations.subagentsOf?.(sessionId)) ?? [])]) {
      if (this.#places.get(one.path)?.size === one.size) continue;
      for (let isLast = false; !isLast; await pause()) {
        const page = await conversations.read(one, { cursor: this.#places.get(one.path)?.cursor });
        for (const record of page.records) this.#take(record, one);
        isLast = page.isLast;
        this.#places.set(one.path, { cursor: page.cursor, size: isLast ? one.size : -1 });
      }
    }
  }

  #take({ events, at, sidechain }: EventRecord, { role }: Conversation): void {
    for (const event of events) {
      if (event.kind === 'edit') {
        this.#awaited.set(event.callId, [...(this.#awaited.get(event.callId) ?? []), event.path]);
      }
      if (event.kind !== 'result' || !event.callId) continue;
      const paths = this.#awaited.get(event.callId) ?? [];
      this.#awaited.delete(event.callId);
      for (const path of event.failed || event.denied ? [] : paths) {
        this.edits.set(path, joined({ firstAt: at, lastAt: at }, this.edits.get(path)));
        if (role === 'main' && !sidechain) this.latest = path;
      }
    }
  }
}

export const joined = (one: Edit, other = one): Edit => ({
  firstAt: Math.min(one.firstAt, other.firstAt),
  lastAt: Math.max(one.lastAt, other.lastAt),
});
