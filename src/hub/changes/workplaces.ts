import { dirname, resolve } from 'node:path';
import { setImmediate as pause } from 'node:timers/promises';
import { type Edit, EditLog, joined } from '../../core/changes/edit-log.ts';
import type { Worker } from '../../core/changes/share.ts';
import type { Conversations } from '../../core/session/conversation.ts';
import type { ResolvedSession } from '../../core/session/resolve.ts';
import type { DiffTrouble } from '../../core/session/session.ts';
import { isLocal, type Location, locate, pathIn, realPathOf } from '../../system/git/locate.ts';
import * as fs from '../../system/guarded-fs/index.ts';

/** A session in its checkout. */
export interface Workplace extends Location, Worker {
  id: string;
  /** The real folders of all the files that it edited, in this checkout or not. */
  editedFolders: ReadonlySet<string>;
}

export type ConversationsOf = (session: ResolvedSession) => Conversations | undefined;

/** Finds the checkout that each session works in, and the files that it has edited there. */
export class Workplaces {
  readonly #conversationsOf: ConversationsOf;
  readonly #logs = new Map<string, Promise<EditLog>>();

  constructor(conversationsOf: ConversationsOf) {
    this.#conversationsOf = conversationsOf;
  }

  of(session: ResolvedSession): Promise<Workplace | DiffTrouble> {
    return this.#find(session).catch((error) => {
      if (error instanceof fs.NoAnswer) return 'slow';
      throw error;
    });
  }

  keepOnly(ids: ReadonlySet<string>): void {
    for (const id of this.#logs.keys()) if (!ids.has(id)) this.#logs.delete(id);
  }

  async #find(session: ResolvedSession): Promise<Workplace | DiffTrouble> {
    const { id, cwd, live, branch, lastActiveAt, snapshot } = session;
    if (!cwd || !isLocal(cwd)) return 'no-repository';
    const folder = await fs.realpath(cwd);
    if (!folder) return 'gone';
    const log = await this.#logOf(session);
    const realOf = async (path: string) =>
      isLocal(resolve(cwd, path)) ? realPathOf(resolve(cwd, path)).catch(() => '') : '';

    const started = await locate(folder);
    const latest = log.latest && (await realOf(log.latest));
    const location = movedTo(started, latest ? await locate(latest) : undefined);
    if (!location) return 'no-repository';
    const edits = new Map<string, Edit>();
    const editedFolders = new Set<string>();
    for (const [given, edit] of log.edits) {
      const real = await realOf(given);
      if (real) editedFolders.add(dirname(real));
      const path = real && pathIn(location.root, real);
      if (path) edits.set(path, joined(edit, edits.get(path)));
    }
    const { beganAt } = snapshot.times;
    return { ...location, id, live, branch, beganAt, lastActiveAt, edits, editedFolders };
  }

  /** One reading of a log at a time. What can't be read leaves it as it was. */
  #logOf(session: ResolvedSession): Promise<EditLog> {
    const conversations = this.#conversationsOf(session);
    const reading = Promise.resolve(this.#logs.get(session.id) ?? new EditLog()).then(
      async (log) => {
        if (conversations) await log.catchUp(conversations, session.id, pause).catch(() => {});
        return log;
      },
    );
    this.#logs.set(session.id, reading);
    return reading;
  }
}

/** A session may have made a worktree since it started, or have started above its repository. */
function movedTo(started?: Location, edited?: Location): Location | undefined {
  if (!started || !edited) return started ?? edited;
  const hasMoved = !started.isWorktree && edited.repository === started.repository;
  return hasMoved ? edited : started;
}
