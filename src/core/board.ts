import { adviseArchiving, findReplaced } from './archive.ts';
import type { Clock } from './clock.ts';
import type { Facts } from './facts.ts';
import { joinFacts } from './join.ts';
import type { Marks } from './marks.ts';
import { findNotices } from './notices.ts';
import { boardOrder } from './order.ts';
import { hasLeft, place } from './pile.ts';
import { parentOf, rowOf } from './row.ts';
import type { Board, NoticeCode } from './session.ts';
import { type Standing, standingOf } from './standing.ts';
import { tellApart } from './title.ts';
import { upkeepOf } from './upkeep.ts';
import { currentUsage } from './usage.ts';

export function standingsOf(facts: Facts, marks: ReadonlyMap<string, Marks>, clock: Clock) {
  return joinFacts(facts).map((dossier) =>
    standingOf(dossier, marks.get(dossier.id) ?? {}, facts, clock),
  );
}

/** With `all`, it includes the sessions that have left the board. */
export function buildBoard(facts: Facts, standings: Standing[], clock: Clock, all = false): Board {
  const notices = findNotices(facts, clock);
  const noticed = (code: NoticeCode) => notices.some((notice) => notice.code === code);
  const setting = { facts, clock, contextReadable: !noticed('context-unreadable') };
  const datesTrusted = !noticed('records-undated');

  const replaced = findReplaced(standings);
  const placed = standings
    .map((standing) => ({ standing, ...place(standing, replaced.get(standing.id), clock) }))
    .filter((placement) => all || !hasLeft(placement.standing, placement, clock));
  const parentsInUse = new Set(
    placed.filter(({ pile }) => pile !== 'archive').map(({ standing }) => parentOf(standing)),
  );

  const sessions = placed.map(({ standing, pile, reason }) => {
    const surroundings = { hasChildInUse: parentsInUse.has(standing.id), datesTrusted };
    const archive = reason ? adviseArchiving(standing, reason, surroundings, clock) : null;
    return rowOf(standing, pile, archive, setting);
  });
  tellApart(sessions);
  sessions.sort(boardOrder);
  return {
    version: 1,
    sessions,
    notices,
    folders: facts.folders,
    usage: currentUsage(facts, clock),
  };
}

/** The board, and the changes that its marks need. It is built as if they were stored already. */
export function assemble(
  facts: Facts,
  marks: ReadonlyMap<string, Marks>,
  clock: Clock,
  all = false,
) {
  let standings = standingsOf(facts, marks, clock);
  const upkeep = upkeepOf(marks, standings);
  if (upkeep.size > 0) standings = standingsOf(facts, new Map([...marks, ...upkeep]), clock);
  return { board: buildBoard(facts, standings, clock, all), standings, upkeep };
}
