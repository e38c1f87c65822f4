import { findReplaced } from './archive.ts';
import { same } from './changes.ts';
import type { Clock } from './clock.ts';
import type { Facts } from './facts.ts';
import { joinFacts } from './join.ts';
import type { Marks } from './marks.ts';
import { Memo } from './memo.ts';
import { findNotices } from './notices.ts';
import { boardOrder } from './order.ts';
import { hasLeft, place } from './pile.ts';
import { parentOf, rowOf } from './row.ts';
import type { Board, NoticeCode } from './session.ts';
import { caseOf, type Standing, standingOf } from './standing.ts';
import { idLengthsFor } from './title.ts';
import { upkeepOf } from './upkeep.ts';
import { currentUsage } from './usage.ts';

/** Makes one board after another. A fact that is the same object as last time must be unchanged. */
export class Assembler {
  readonly #standings = new Memo(standingOf);
  readonly #rows = new Memo(rowOf, same);

  /**
   * The board, and the changes that its marks need. It is built as if they were stored already.
   * With `all`, it includes the sessions that have left the board.
   */
  assemble(facts: Facts, marks: ReadonlyMap<string, Marks>, clock: Clock, all = false) {
    const dossiers = joinFacts(facts);
    const standingsWith = (given: typeof marks) =>
      dossiers.map((dossier) =>
        this.#standings.of(dossier.id, caseOf(dossier, given.get(dossier.id), facts), clock),
      );
    let standings = standingsWith(marks);
    const upkeep = upkeepOf(marks, standings);
    if (upkeep.size > 0) standings = standingsWith(new Map([...marks, ...upkeep]));
    this.#standings.keepOnly(standings);
    return { board: this.#boardOf(facts, standings, clock, all), standings, upkeep };
  }

  #boardOf(facts: Facts, standings: Standing[], clock: Clock, all: boolean): Board {
    const notices = findNotices(facts, clock);
    const noticed = (code: NoticeCode) => notices.some((notice) => notice.code === code);
    const contextReadable = !noticed('context-unreadable');
    const datesTrusted = !noticed('records-undated');

    const replaced = findReplaced(standings);
    const placed = standings
      .map((standing) => ({ standing, ...place(standing, replaced.get(standing.id), clock) }))
      .filter((placement) => all || !hasLeft(placement.standing, placement, clock));
    const parentsInUse = new Set(
      placed.filter(({ pile }) => pile !== 'archive').map(({ standing }) => parentOf(standing)),
    );
    const idLengths = idLengthsFor(placed.map(({ standing }) => standing));

    const sessions = placed.map(({ standing, pile, reason }) => {
      const { id, title, cwd, file } = standing;
      const grounds = {
        standing,
        pile,
        reason,
        idLength: idLengths.get(title),
        project: cwd ? facts.projects.get(cwd) : undefined,
        compactWindows: file && facts.compactWindows.get(file.profile.dir),
        hasChildInUse: parentsInUse.has(id),
        namesProfile: facts.profiles.length > 1,
        contextReadable,
        datesTrusted,
      };
      return this.#rows.of(id, grounds, clock);
    });
    this.#rows.keepOnly(sessions);
    return {
      version: 1,
      sessions: sessions.sort(boardOrder),
      notices,
      folders: facts.folders,
      usage: currentUsage(facts, clock),
    };
  }
}

/** For a board that no other will follow. */
export const assemble: Assembler['assemble'] = (...given) => new Assembler().assemble(...given);
