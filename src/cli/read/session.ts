import { lookUp } from '../../core/board/lookup.ts';
import { splitId } from '../../core/board/remote.ts';
import type { Board, Session } from '../../core/session/session.ts';
import type { Invocation } from '../invocation.ts';
import { clip, table } from '../output/table.ts';
import { misuse, Problem, type Remedy } from '../problem.ts';
import { hubForSameFolders, readBoard } from './board.ts';

const LIST: Remedy = { lead: (words) => words.toSeeIds, args: ['list', '--all'] };
const MOST_LISTED = 10;

/** The session that a command's SESSION names. Those that have left the board are read only if need be. */
export async function findSession(
  invocation: Invocation,
  typed = invocation.operands.join(' '),
): Promise<{ session: Session; board: Board }> {
  if (!typed.trim()) throw misuse((words) => words.needsSession, LIST);
  for (const extent of ['board', 'all'] as const) {
    const board = await readBoard(invocation, extent);
    const [session, ...others] = lookUp(board.sessions, typed);
    if (session && others.length > 0) throw ambiguous(typed, [session, ...others]);
    if (session) return { session, board };
    const recalled = extent === 'board' && (await recallFromHost(invocation, typed));
    if (recalled) return { session: recalled, board };
  }
  throw new Problem((words) => words.noSuchSession(typed), LIST);
}

/** A search leads to sessions that have left another machine's board, and only its hub can read those. */
async function recallFromHost(invocation: Invocation, id: string) {
  const hub = splitId(id).host ? await hubForSameFolders(invocation) : undefined;
  return hub?.api.call('session', { id }).catch(() => undefined);
}

function ambiguous(typed: string, sessions: Session[]): Problem {
  const problem = new Problem((words) => words.severalSessions(typed, sessions.length));
  const rows = sessions.map(({ id, title, project }) => [id, clip(title, 50), project]);
  problem.details = table(rows.slice(0, MOST_LISTED), '  ');
  return problem;
}
