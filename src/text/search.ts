import type { Session } from '../core/session.ts';
import type { BoardWords } from './en/board.ts';

/** Enough of an id that it is not in there by chance. */
const ID_START = 6;

/** So that full-width letters from a Japanese keyboard match the plain ones. */
const plain = (text: string) => text.normalize('NFKC').toLowerCase();

/** Makes, of what the user typed, the test for sessions that have every word of it. */
export function searchIn(words: BoardWords) {
  const known = new WeakMap<Session, string>();
  const has = (session: Session, term: string) => {
    const text = known.get(session) ?? textOf(words, session);
    known.set(session, text);
    return text.includes(term) || (term.length >= ID_START && session.id.includes(term));
  };
  return (query: string) => {
    const terms = plain(query).split(/\s+/).filter(Boolean);
    return (session: Session) => terms.every((term) => has(session, term));
  };
}

function textOf({ where }: BoardWords, session: Session): string {
  const { title, project, branch, worktree, profile, line, prs, host } = session;
  const numbers = prs.map(({ number }) => `#${number}`);
  const parts = [title, project, branch, worktree, profile, line, where[session.where], ...numbers];
  return plain([host, ...parts].join('\n'));
}
