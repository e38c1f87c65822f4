import { printable } from '../clean.ts';
import type { Standing } from '../standing.ts';
import { PATH_LENGTH } from '../thresholds.ts';
import type { Sighting } from './facts.ts';

/** History goes by Claude Code's own id, even for a desktop session. */
export const sessionIdOf = ({ file, entries, record }: Standing) =>
  file?.id ?? entries[0]?.sessionId ?? record?.sessionIds[0];

/** None for a session of which its transcript tells all. */
export function sightingOf(
  id: string,
  standing: Standing,
  usd?: number | null,
): Sighting | undefined {
  const { marks, record, file, entries, live, error, lastActiveAt } = standing;
  const boardTitle = marks.alias ?? (file?.transcript.userTitle ? undefined : record?.title);
  const crashedAt = error?.kind === 'crash' ? entries[0]?.statusAt : undefined;
  if (!live && !boardTitle && !crashedAt) return undefined;
  const cost = usd ? { usd, at: lastActiveAt } : undefined;
  const cwd = printable(entries[0]?.cwd ?? '', PATH_LENGTH) || undefined;
  return { sessionId: id, cwd, boardTitle, cost, crashedAt };
}
