// Changes to stored marks that follow from what sessions do, rather than from the user.

import { cached } from '../incremental/difference.ts';
import type { ResolvedSession } from '../session/resolve.ts';
import { patched } from './marking.ts';
import type { Marks } from './marks.ts';

type MarksById = ReadonlyMap<string, Marks>;

/** The marks to store in place of the given ones. */
export function upkeepOf(
  given: MarksById,
  resolvedSessions: ResolvedSession[],
): Map<string, Marks> {
  const updates = new Map<string, Marks>();
  const current = (id: string) => updates.get(id) ?? given.get(id) ?? {};
  const update = (id: string, patch: Marks) => updates.set(id, patched(current(id), patch));

  // Marks that have ended are deleted, or a snooze that a wait ended would return after the wait.
  for (const resolved of resolvedSessions) {
    const { id, marks } = resolved;
    const { snooze } = current(id);
    const kept = snooze && hasOnlyRunOut(snooze, resolved) ? { ...marks, snooze } : marks;
    if (Object.keys(kept).length < Object.keys(current(id)).length) updates.set(id, kept);
  }

  // A read mark older than a crash is deleted: the next hub can't know the crash's time, and would
  // keep it.
  for (const { id, error, since, marks } of resolvedSessions) {
    if (error?.kind === 'crash' && marks.readAt && marks.readAt <= since) {
      update(id, { readAt: undefined });
    }
  }

  for (const { id, snapshot } of resolvedSessions) {
    if (!snapshot.process?.isAlive) continue;
    const { pid, startedAt, wasCleared: inherits } = snapshot.process;
    const process = `${pid} ${startedAt}`;
    const earlier = holdersIn(given).get(process) ?? id;
    if (earlier !== id) {
      const { pinned, alias } = current(earlier);
      if (inherits) update(id, { pinned, alias, ...current(id) });
      update(earlier, {
        process: undefined,
        ...(inherits && { pinned: undefined, alias: undefined }),
      });
    }
    const marks = current(id);
    if ((marks.pinned || marks.alias) && marks.process !== process) update(id, { process });
  }
  return updates;
}

/** By process, the session whose marks follow it through a `/clear`. */
const holdersIn = cached(
  (given: MarksById) => new Map([...given].map(([id, { process }]) => [process, id])),
);

/** The clock alone deletes nothing, since it may be wrong: a later record has to agree with it. */
function hasOnlyRunOut(
  { at, until }: NonNullable<Marks['snooze']>,
  resolved: ResolvedSession,
): boolean {
  const { snapshot, state, since, lastActiveAt } = resolved;
  const wasWoken = (snapshot.needsUser || state === 'error') && since > at;
  return !wasWoken && until !== 'woken' && lastActiveAt < until;
}

/** Sessions that stay on the board however old their transcripts are. */
export const heldByMarks = cached((given: MarksById): string[] =>
  [...given]
    .filter(([, { pinned, snooze, alias, keptAt }]) => pinned || snooze || alias || keptAt)
    .map(([id]) => id),
);
