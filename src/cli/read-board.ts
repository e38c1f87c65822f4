import { join } from 'node:path';
import { ps } from '../actions/ps.ts';
import { assemble } from '../core/board.ts';
import { Clock } from '../core/clock.ts';
import { boardOrder } from '../core/order.ts';
import { mergeChecks } from '../core/pull-requests.ts';
import { withUnjoined } from '../core/remote.ts';
import type { Board } from '../core/session.ts';
import { heldByMarks } from '../core/upkeep.ts';
import { Disk } from '../sources/disk.ts';
import { MarkStore } from '../store/marks.ts';
import { PullRequestCache } from '../store/pull-requests.ts';
import type { Invocation } from './invocation.ts';
import { refuseOtherSettings } from './other-hub.ts';
import { findHub } from './running-hub.ts';
import { differences, readSameFolders } from './settings.ts';

export async function readBoard(invocation: Invocation, all = false): Promise<Board> {
  return withUnjoined(await boardAtHand(invocation, all), invocation.settings.remotes, Date.now());
}

/** From the hub if it reads the same folders, else from the files through the same code. */
async function boardAtHand(invocation: Invocation, all: boolean): Promise<Board> {
  const hub = await hubForSameFolders(invocation);
  const fromHub = await hub?.api.board().catch(() => undefined);
  if (fromHub && !all) return fromHub;
  const { board } = await readFiles(invocation, all);
  if (!fromHub) return board;
  // The hub keeps nothing of sessions that have left, and knows the others better than a cold read.
  const known = new Set(fromHub.sessions.map(({ id }) => id));
  const left = board.sessions.filter(({ id }) => !known.has(id));
  return { ...fromHub, sessions: [...fromHub.sessions, ...left].sort(boardOrder) };
}

export async function hubForSameFolders({ settings }: Invocation) {
  // A hub that hangs is no reason to show nothing.
  const hub = settings.given.demo
    ? undefined
    : await findHub(settings.stateDir).catch(() => undefined);
  if (!hub || !readSameFolders(settings, hub.settings)) return undefined;
  const ignored = differences(settings, hub.settings).filter(
    (name) => (name === 'port' || name === 'remote') && settings.layers.flags[name],
  );
  refuseOtherSettings(ignored, settings, hub);
  return hub;
}

export async function readFiles({ settings, language, distDir }: Invocation, all = false) {
  const source = settings.given.demo
    ? new (await import('../sources/demo/demo.ts')).Demo(language)
    : new Disk(settings.where, ps);
  const marks = new MarkStore(settings.given.demo ? undefined : settings.stateDir);
  marks.close();
  // A hub finds a session's last prompt by looking back. Here, whatever a prompt would lift is read.
  const liftable = [...marks.all].flatMap(([id, m]) => ((m.settledAt ?? m.unreadAt) ? id : []));
  const ids = [...heldByMarks(marks.all), ...liftable];
  const facts = await source.read({ all, ids, helper: join(distDir, 'helper-thread.js') });
  const cache = new PullRequestCache(settings.given.demo ? undefined : settings.stateDir);
  facts.prChecks = mergeChecks(facts.prChecks, cache.checks);
  const { board, standings } = assemble(facts, marks.all, new Clock(Date.now()), all);
  board.notices.push(...marks.notices);
  return { facts, board, standings, marks };
}
