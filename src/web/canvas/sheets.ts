// What is on each sheet, and so how large it is. Nothing is measured: the same board gives the
// same picture at every zoom and in both languages. styles/canvas.css keeps to these sizes.
import { PILES, type Session } from '../../core/session.ts';
import { type ShelfName, shelfOf } from '../list/outline.ts';
import type { Box, Size } from './geometry.ts';

export const SLIP_PILES = new Set<ShelfName>(['needs-you', 'stuck', 'unread', 'working']);

/** A sheet is a whole number of columns wide, less the gap. */
export const COLUMN = 384;
export const GAP = 24;
const PADDING = 10;
const BETWEEN_SLIPS = 8;
const HEAD = 52;
const FOOT_LINE = 30;
const SLIP = { plain: 96, line: 20 };
const WIDEST = 3;
const SLIPS_IN_A_COLUMN = 5;

export interface Slip extends Box {
  session: Session;
}

/** Sessions that get no slip, as a line at the foot. `first` is where it leads in the list. */
export interface Tally {
  of: 'recent' | 'archive' | 'snoozed' | 'automated';
  count: number;
  first: Session;
}

export interface Sheet extends Size {
  project: string;
  sessions: Session[];
  /** Placed from the sheet's own corner. */
  slips: Slip[];
  tallies: Tally[];
  needing: number;
}

/** Work that was under way when its host went offline stays in sight. */
const wasBusy = (one: Session) => one.stale && one.state !== 'idle' && shelfOf(one) === 'recent';
const hasSlip = (one: Session) => (SLIP_PILES.has(shelfOf(one)) || wasBusy(one)) && !one.fold;

/** One for each project, the most urgent first, from a board in order. */
export function sheetsOf(sessions: Session[]): Sheet[] {
  const byProject = new Map<string, Session[]>();
  for (const session of sessions) {
    const members = byProject.get(session.project) ?? [];
    byProject.set(session.project, members);
    members.push(session);
  }
  return [...byProject]
    .map(([project, members]) => ({ sheet: sheetOf(project, members), ...urgencyOf(members) }))
    .sort(
      (a, b) =>
        a.rank - b.rank || a.since - b.since || (a.sheet.project < b.sheet.project ? -1 : 1),
    )
    .map(({ sheet }) => sheet);
}

/** Only a wait or an error is ranked by time, so that other sheets stay put as their turns pass. */
function urgencyOf(members: Session[]) {
  const slips = members.filter(hasSlip);
  const pile = slips[0]?.pile ?? 'recent';
  const waits = slips.filter(
    (one) => one.pile === pile && (pile === 'needs-you' || pile === 'stuck'),
  );
  return {
    rank: PILES.indexOf(pile),
    since: Math.min(Number.MAX_VALUE, ...waits.map((one) => one.since)),
  };
}

function sheetOf(project: string, sessions: Session[]): Sheet {
  const shown = sessions.filter(hasSlip);
  const span = Math.min(WIDEST, Math.ceil(shown.length / SLIPS_IN_A_COLUMN)) || 1;
  const width = span * COLUMN - GAP;
  const pitch = (width - 2 * PADDING + BETWEEN_SLIPS) / span;

  const slips: Slip[] = [];
  let y = HEAD;
  for (let start = 0; start < shown.length; start += span) {
    const row = shown.slice(start, start + span);
    const height = Math.max(...row.map(heightOf));
    for (const [column, session] of row.entries()) {
      slips.push({ session, x: PADDING + column * pitch, y, width: pitch - BETWEEN_SLIPS, height });
    }
    y += height + BETWEEN_SLIPS;
  }
  const tallies = talliesOf(sessions.filter((session) => !hasSlip(session)));
  const height = y + Math.ceil(tallies.length / 2) * FOOT_LINE + PADDING - BETWEEN_SLIPS;
  const needing = sessions.filter((session) => session.needsAttention).length;
  return { project, sessions, slips, tallies, needing, width, height };
}

/** A session in mid-turn always has room for Claude's words, which come and go with each tool. */
function heightOf({ state, line, contextLevel, compactedAt, parentId }: Session): number {
  const isMidTurn = state === 'working' || state === 'waiting';
  const lines = [isMidTurn || line, line, contextLevel ?? compactedAt, parentId];
  return SLIP.plain + lines.filter(Boolean).length * SLIP.line;
}

function talliesOf(sessions: Session[]): Tally[] {
  const kindOf = (one: Session) => (SLIP_PILES.has(shelfOf(one)) ? 'automated' : shelfOf(one));
  return (['recent', 'archive', 'snoozed', 'automated'] as const).flatMap((of) => {
    const members = sessions.filter((session) => kindOf(session) === of);
    return members[0] ? { of, count: members.length, first: members[0] } : [];
  });
}
