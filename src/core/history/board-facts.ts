import { printable } from '../redact/clean.ts';
import type { ResolvedSession } from '../session/resolve.ts';
import { PATH_LENGTH } from '../thresholds.ts';
import type { BoardFacts } from './facts.ts';

/** Undefined when the board knows nothing that the session's transcript doesn't. */
export function boardFactsOf(
  id: string,
  resolved: ResolvedSession,
  usd?: number | null,
): BoardFacts | undefined {
  const { marks, live, error, lastActiveAt } = resolved;
  const { outsideTitle, process } = resolved.snapshot;
  const boardTitle = marks.alias ?? outsideTitle;
  const crashedAt = error?.kind === 'crash' ? process?.heardAt : undefined;
  if (!live && !boardTitle && !crashedAt) return undefined;
  const cost = usd ? { usd, at: lastActiveAt } : undefined;
  const cwd = printable(process?.cwd ?? '', PATH_LENGTH) || undefined;
  return { sessionId: id, cwd, boardTitle, cost, crashedAt };
}
