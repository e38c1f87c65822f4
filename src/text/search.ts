import { plain } from '../core/board/lookup.ts';
import type { Session } from '../core/session/session.ts';
import type { BoardWords } from './en/board.ts';

/** Enough of an id that it is not in there by chance. */
const ID_START = 6;

/** Makes, of what the user typed, the test for sessions that have every word of it. */
export function searchIn(words: BoardWords) {
  const known = new WeakMap<Session, string>();
  const has = (session: Session, term: string) => {
    const text = known.get(session) ?? textOf(words, session);
    known.set(session, text);
    // An agent counts by its whole name, or `c` would match every row.
    if (term === session.agent) return true;
    return text.includes(term) || (term.length >= ID_START && session.id.includes(term));
  };
  return (query: string) => {
    const terms = plain(query).split(/\s+/).filter(Boolean);
    return (session: Session) => terms.every((term) => has(session, term));
  };
}

function textOf({ where }: BoardWords, session: Session): string {
  const { title, ownTitle, cwd, project, branch, worktree, profile, line, prs, host } = session;
  const numbers = prs.map(({ number }) => `#${number}`);
  const parts = [title, project, branch, worktree, profile, line, where[session.where], ...numbers];
  return plain([host, ownTitle, cwd, ...parts].join('\n'));
}
