import type { Marks } from '../marks/marks.ts';
import type { Snapshot } from '../session/snapshot.ts';
import type { Known } from './candidate.ts';

/** What the agents' snapshots and the user's aliases say, by the id of each conversation. */
export function knownFrom(snapshots: Snapshot[], marks: ReadonlyMap<string, Marks>) {
  const known = new Map<string, Known>();
  for (const [id, { alias }] of marks) if (alias) known.set(id, { alias });
  for (const { fields, project, conversationId, outsideTitle, listing } of snapshots) {
    const { id, title, branch, lastActiveAt } = fields;
    known.set(conversationId ?? id, {
      id,
      alias: marks.get(id)?.alias,
      outsideTitle,
      title,
      project: project?.name,
      branch: branch ?? undefined,
      // One that its agent lists is still found once its transcript has gone.
      at: listing && lastActiveAt,
    });
  }
  return known;
}
