import { bareId } from '../session/agent.ts';
import type { Session } from '../session/session.ts';

type Named = Pick<Session, 'id' | 'title' | 'ownTitle' | 'live'>;

/** So that full-width letters from a Japanese keyboard match the plain ones. */
export const plain = (text: string) => text.normalize('NFKC').toLowerCase();

/**
 * The sessions that the start of an id, or words from a title or alias, can mean. One result is the
 * answer; with several, the user has to say more.
 */
export function lookUp<Row extends Named>(sessions: readonly Row[], typed: string): Row[] {
  const wanted = plain(typed).trim();
  const words = wanted.split(/\s+/);
  const namesOf = ({ title, ownTitle }: Row) => [plain(title), plain(ownTitle ?? '')];
  const startsId = ({ id }: Row) => [id, bareId(id)].some((form) => plain(form).startsWith(wanted));
  const hasWords = (row: Row) =>
    namesOf(row).some((name) => words.every((word) => name.includes(word)));
  const preferences = [
    (row: Row) => row.id === typed,
    (row: Row) => row.live,
    (row: Row) => namesOf(row).includes(wanted),
  ];
  return preferences.reduce(
    (fitting, isPreferred) => (fitting.some(isPreferred) ? fitting.filter(isPreferred) : fitting),
    sessions.filter((row) => startsId(row) || hasWords(row)),
  );
}
