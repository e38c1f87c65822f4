import type { DiffTrouble, Session, SessionDiff } from '../session/session.ts';

/** The fields of a row that come from git. */
export type GitFields = Pick<Session, 'changes' | 'overlaps'>;

export function summaryOf({ trouble, files, more, commits }: SessionDiff): Session['changes'] {
  if (trouble) return null;
  return {
    files: files.length + more,
    added: files.reduce((sum, { added }) => sum + added, 0),
    removed: files.reduce((sum, { removed }) => sum + removed, 0),
    commits,
    uncommitted: files.some(({ uncommitted }) => uncommitted),
  };
}

export const noDiff = (trouble: DiffTrouble, detail?: string): SessionDiff => ({
  trouble,
  detail,
  commits: 0,
  files: [],
  more: 0,
  others: 0,
});
