import { styleText } from 'node:util';
import { splitId } from '../../core/board/remote.ts';
import { agentName, hasSeveralAgents } from '../../core/session/agent.ts';
import { type Board, PILES, type Session } from '../../core/session/session.ts';
import { shortId } from '../../core/session/title.ts';
import { changeNoteOf, overlapNoteOf, pullRequestNoteOf } from '../../text/change-phrases.ts';
import {
  asideOf,
  contextOf,
  dotted,
  fullStatusOf,
  MARKS,
  noticeOf,
  timeOf,
  warmthOf,
} from '../../text/phrases.ts';
import type { Invocation } from '../invocation.ts';
import { clip, emptyBoardText, table } from '../output/table.ts';
import { warnOfHosts } from '../output/warn-of-hosts.ts';
import type { Words } from '../output/words.ts';
import { commandLine } from '../problem.ts';
import { readBoard } from '../read/board.ts';

export async function run(invocation: Invocation): Promise<void> {
  const { words, settings } = invocation;
  const { json, all = false } = settings.given;
  const board = await readBoard(invocation, all ? 'all' : 'board');
  if (json) return void process.stdout.write(`${JSON.stringify(board)}\n`);
  if (board.sessions.length === 0) console.log(emptyBoardText(words, board.folders));
  else {
    console.log(linesOf(words, board, all).join('\n'));
    for (const notice of board.notices) console.error(`\n${noticeOf(words, notice)}`);
  }
  if (board.restore)
    console.log(`\n${words.restore.offer(board.restore.length)} ${commandLine(['restore'])}`);
  warnOfHosts(words, board);
}

function linesOf(words: Words, { sessions }: Board, all: boolean): string[] {
  const width = (process.stdout.isTTY && process.stdout.columns) || Number.POSITIVE_INFINITY;
  const shown = sessions.filter(({ fold }) => all || fold !== 'automated');
  const columns = {
    width,
    hasHosts: shown.some(({ host }) => host),
    hasAgents: hasSeveralAgents(shown),
    titleOf: (id: string) => sessions.find((session) => session.id === id)?.title,
  };
  const rows = table(
    shown.map((session) => cellsOf(words, session, columns)),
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

interface Columns {
  width: number;
  hasHosts: boolean;
  hasAgents: boolean;
  titleOf(id: string): string | undefined;
}

function cellsOf(words: Words, session: Session, columns: Columns): string[] {
  const { width, hasHosts, hasAgents, titleOf } = columns;
  const now = Date.now();
  const about = dotted(
    fullStatusOf(words, session, now),
    asideOf(words, session),
    contextOf(words, session, now),
    warmthOf(words, session, now),
    changeNoteOf(words, session),
    overlapNoteOf(words, session, titleOf),
    ...session.prs.map((pr) => pullRequestNoteOf(words, pr)),
    session.archive?.suggested && words.suggested,
  );
  // On a narrow terminal the state matters more than where the session is.
  const place = [clip(session.project, 20), dotted(words.where[session.where], session.profile)];
  const title = clip(session.title, Math.min(44, Math.floor(width / 3)));
  return [
    shortId(splitId(session.id).id),
    ...(hasHosts ? [clip(session.host ?? '', 20)] : []),
    ...(hasAgents ? [agentName(session.agent)] : []),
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
