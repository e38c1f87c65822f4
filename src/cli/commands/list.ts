import { styleText } from 'node:util';
import { splitId } from '../../core/remote.ts';
import { type Board, PILES, type Session } from '../../core/session.ts';
import { shortId } from '../../core/title.ts';
import {
  asideOf,
  caveatsOf,
  contextOf,
  dotted,
  MARKS,
  noticeOf,
  pullRequestOf,
  statusOf,
  timeOf,
  warmthOf,
} from '../../text/phrases.ts';
import type { Invocation } from '../invocation.ts';
import { readBoard } from '../read-board.ts';
import { clip, emptyBoardText, table } from '../table.ts';
import { warnOfHosts } from '../warn-of-hosts.ts';
import type { Words } from '../words.ts';

export async function run(invocation: Invocation): Promise<void> {
  const { words, settings } = invocation;
  const { json, all = false } = settings.given;
  const board = await readBoard(invocation, all);
  if (json) return void process.stdout.write(`${JSON.stringify(board)}\n`);
  if (board.sessions.length === 0) console.log(emptyBoardText(words, board.folders));
  else {
    console.log(linesOf(words, board, all).join('\n'));
    for (const notice of board.notices) console.error(`\n${noticeOf(words, notice)}`);
  }
  warnOfHosts(words, board);
}

function linesOf(words: Words, { sessions }: Board, all: boolean): string[] {
  const { isTTY, columns } = process.stdout;
  const width = (isTTY && columns) || Number.POSITIVE_INFINITY;
  const shown = sessions.filter(({ fold }) => all || fold !== 'automated');
  const hasHosts = shown.some(({ host }) => host);
  const rows = table(
    shown.map((session) => cellsOf(words, session, width, hasHosts)),
    '  ',
  );

  const shelfOf = (session?: Session) => (session?.snoozedUntil ? 'snoozed' : session?.pile);
  return [...PILES, 'snoozed' as const]
    .flatMap((pile) => {
      const count = sessions.filter((session) => shelfOf(session) === pile).length;
      if (count === 0) return [];
      const lines = rows
        .filter((_, index) => shelfOf(shown[index]) === pile)
        .map((row) => clip(row, width));
      const name = pile === 'snoozed' ? `z ${words.snoozed}` : `${MARKS[pile]} ${words.pile[pile]}`;
      const folded = count - lines.length;
      if (folded > 0) lines.push(`  ${dotted(words.automatedRuns(folded), words.showAll)}`);
      return ['', heading(`${name} ${count}`, pile === 'needs-you'), ...lines];
    })
    .slice(1);
}

function cellsOf(words: Words, session: Session, width: number, hasHosts: boolean): string[] {
  const now = Date.now();
  const about = dotted(
    statusOf(words, session, now),
    caveatsOf(words, session),
    asideOf(words, session),
    contextOf(words, session, now),
    warmthOf(words, session, now),
    ...session.prs.map((pr) => pullRequestOf(words, pr)),
    session.archive?.suggested && words.suggested,
  );
  // On a narrow terminal the state matters more than where the session is.
  const place = [clip(session.project, 20), dotted(words.where[session.where], session.profile)];
  const title = clip(session.title, Math.min(44, Math.floor(width / 3)));
  return [
    shortId(splitId(session.id).id),
    ...(hasHosts ? [clip(session.host ?? '', 20)] : []),
    title,
    ...(width >= 120 ? place : []),
    timeOf(words, session, now),
    about,
  ];
}

function heading(text: string, isUrgent: boolean): string {
  if (!process.stdout.isTTY || !process.stdout.hasColors()) return text;
  return styleText(isUrgent ? ['bold', 'red'] : 'bold', text);
}
