import { noDiff } from '../../core/changes/summary.ts';
import type { ResolvedSession } from '../../core/session/resolve.ts';
import type { SessionDiff } from '../../core/session/session.ts';
import { GitFailure } from '../../system/git/git.ts';
import { NoAnswer } from '../../system/guarded-fs/index.ts';
import { type Finding, readingOf } from './reading.ts';
import { type ConversationsOf, type Workplace, Workplaces } from './workplaces.ts';

export interface SessionFinding extends Finding {
  id: string;
  /** Absent if it has no checkout. */
  workplace?: Workplace;
}

/** Reads sessions' changes, for the hub and for a command that finds none. */
export class ChangeReader {
  readonly #workplaces: Workplaces;

  constructor(conversationsOf: ConversationsOf) {
    this.#workplaces = new Workplaces(conversationsOf);
  }

  /**
   * Looks once at each checkout of the `wanted` sessions, and gives what it finds for them and for
   * the live sessions beside them, whose share may have changed too. Only the wanted get hunks.
   */
  async *read(wanted: ResolvedSession[], all: ResolvedSession[], withHunks = false) {
    const ids = new Set(wanted.map(({ id }) => id));
    const mayShare = (one: ResolvedSession) =>
      one.prompted && (one.live || wanted.some((session) => mayHaveMet(session, one)));
    const byRoot = new Map<string, Workplace[]>();
    for (const session of [...wanted, ...all.filter((one) => !ids.has(one.id) && mayShare(one))]) {
      const { id } = session;
      const found = await this.#workplaces.of(session);
      if (typeof found !== 'string')
        byRoot.set(found.root, [...(byRoot.get(found.root) ?? []), found]);
      else if (ids.has(id)) yield { id, diff: noDiff(found), unmerged: [] } as SessionFinding;
    }
    this.#workplaces.keepOnly(new Set(all.map(({ id }) => id)));

    for (const [root, workplaces] of byRoot) {
      if (!workplaces.some(({ id }) => ids.has(id))) continue;
      const reading = readingOf(root, workplaces);
      for (const workplace of workplaces.filter(({ id, live }) => live || ids.has(id))) {
        const { id } = workplace;
        const finding = await reading
          .then((read) => read(workplace, withHunks && ids.has(id)))
          .catch((error) => ({ diff: failed(error), unmerged: [] }));
        yield { id, workplace, ...finding };
      }
    }
  }
}

/** Whether a closed session was in the same folder while this one was at work, or since. */
const mayHaveMet = (session: ResolvedSession, closed: ResolvedSession) =>
  closed.cwd === session.cwd && closed.lastActiveAt > session.snapshot.times.beganAt;

function failed(error: Error): SessionDiff {
  if (error instanceof NoAnswer) return noDiff('slow');
  const trouble = error instanceof GitFailure ? error.trouble : 'unreadable';
  return noDiff(trouble, (trouble === 'unreadable' && error.message) || undefined);
}
