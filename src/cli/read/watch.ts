import { setTimeout as sleep } from 'node:timers/promises';
import { followBoard, type News } from '../../client/follow.ts';
import { applyChanges } from '../../core/board/changes.ts';
import type { Board } from '../../core/session/session.ts';
import type { Invocation } from '../invocation.ts';
import { hubForSameFolders, readFiles } from './board.ts';

/** An agent's files don't change together, so what is seen counts once it has held for this long. */
const HOLDS_FOR = 200;

/** Follows the board, through restarts of the hub or without one, until `find` finds something in it. */
export async function watchFor<Found>(
  invocation: Invocation,
  find: (board: Board) => Found | undefined,
  deadline = Infinity,
): Promise<Found | undefined> {
  const watching = new AbortController();
  let board: Board | undefined;
  const events = async (signal: AbortSignal) => {
    const hub = await hubForSameFolders(invocation);
    if (hub) return hub.api.events(signal);
    board = (await readFiles(invocation)).board;
    throw new Error('No hub runs, so the files are read again after a pause');
  };
  const hear = (news: News) => {
    if (news.type === 'snapshot') board = news.board;
    if (news.type === 'change' && board) board = applyChanges(board, news.changes);
  };
  void followBoard({ events }, hear, watching.signal);
  try {
    for (let wasFound = false; wasFound || Date.now() < deadline; ) {
      await sleep(HOLDS_FOR);
      const found = board && find(board);
      if (found && wasFound) return found;
      wasFound = Boolean(found);
    }
    return undefined;
  } finally {
    watching.abort();
  }
}
