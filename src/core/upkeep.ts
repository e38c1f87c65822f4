// Changes to stored marks that follow from what sessions do, rather than from the user.
import type { Entry } from './facts.ts';
import { patched } from './marking.ts';
import type { Marks } from './marks.ts';
import type { Standing } from './standing.ts';
import { SAME_MOMENT } from './thresholds.ts';

type MarksById = ReadonlyMap<string, Marks>;

/** The marks to store in place of the given ones. */
export function upkeepOf(given: MarksById, standings: Standing[]): Map<string, Marks> {
  const updates = new Map<string, Marks>();
  const current = (id: string) => updates.get(id) ?? given.get(id) ?? {};
  const update = (id: string, patch: Marks) => updates.set(id, patched(current(id), patch));

  // The wait that ended a snooze will end too, and the snooze must not come back then.
  for (const { id, marks } of standings) {
    if (Object.keys(marks).length < Object.keys(current(id)).length) updates.set(id, marks);
  }

  // Only the hub that saw a crash knows its time. The next would take an earlier look for a later one.
  for (const { id, error, since, marks } of standings) {
    if (error?.kind === 'crash' && marks.readAt && marks.readAt <= since) {
      update(id, { readAt: undefined });
    }
  }

  const holders = new Map([...given].map(([id, { process }]) => [process, id]));
  for (const standing of standings) {
    const { id, entries } = standing;
    const [entry] = entries;
    if (entry?.process !== 'alive') continue;
    const process = `${entry.pid} ${entry.startedAt}`;
    const earlier = holders.get(process) ?? id;
    if (earlier !== id) {
      const { pinned, alias } = current(earlier);
      const inherits = wasCleared(standing, entry);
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

/** `/resume` gives a process another id as well, but that conversation has marks of its own. */
function wasCleared({ file }: Standing, { sessionSince, startedAt }: Entry): boolean {
  if (!file) return true;
  return (file.transcript.clearedAt ?? 0) >= (sessionSince ?? startedAt) - SAME_MOMENT;
}

/** Sessions that stay on the board however old their transcripts are. */
export function heldByMarks(given: MarksById): string[] {
  return [...given]
    .filter(([, { pinned, snooze, alias, keptAt }]) => pinned || snooze || alias || keptAt)
    .map(([id]) => id);
}
