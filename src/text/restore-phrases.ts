import type { Restorable, RestoreResult } from '../core/restore/offer.ts';
import type { Session } from '../core/session/session.ts';
import type { BoardWords } from './en/board.ts';
import { asideOf, dotted } from './phrases.ts';

/** Where a session was and what it was doing. Its row, if it has one, adds what it last said. */
export function formerlyOf(words: BoardWords, one: Restorable, rows: Session[]): string {
  const row = rows.find(({ id }) => id === one.id);
  const { was, finishedUnread } = words.restore;
  return dotted(
    one.state === 'idle' && one.unread ? finishedUnread : was[one.state],
    row?.project,
    one.tmux && `tmux ${one.tmux}`,
    row && asideOf(words, row),
  );
}

export function restoreNewsOf({ restore: words }: BoardWords, result: RestoreResult): string[] {
  const { sessions, attach } = result;
  const count = sessions.filter(({ outcome }) => outcome === 'opened').length;
  if (sessions.length === 0) return [words.none];
  return [
    ...(count > 0 ? [words.restored(count), ...attach.map(words.attach)] : []),
    ...sessions.flatMap(({ outcome, title, detail = '' }) =>
      outcome === 'opened' ? [] : words.outcome[outcome](title, detail),
    ),
  ];
}
