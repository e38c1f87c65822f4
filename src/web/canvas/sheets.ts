// What is on each sheet, and so how large it is. Nothing is measured: the same board gives the
// same picture at every zoom and in both languages. styles/canvas.css keeps to these sizes.
import { attentionQueue } from '../../core/board/order.ts';
import { PILES, type Session } from '../../core/session/session.ts';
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
const SLIP = { plain: 96, line: 20, titleLine: 24 };
/** How many wide letters are sure to fit on a title's first line. */
const TITLE_LINE = 22;
/** In columns, unless the desk is too large for that to suit the window. */
export const WIDEST = 3;
const SLIPS_IN_A_COLUMN = 5;

export interface Slip extends Box {
  session: Session;
}

/** Sessions that get no slip, as a line at the foot. */
export interface Tally {
  of: 'recent' | 'archive' | 'snoozed' | 'automated';
  members: Session[];
}

export interface Sheet extends Size {
  project: string;
  sessions: Session[];
  /** The sheet's width, in columns. */
  span: number;
  /** The slips' positions are relative to the sheet's corner. */
  slips: Slip[];
  tallies: Tally[];
  needing: number;
}

/** Work that was under way when its host went offline stays in sight. */
const wasBusy = (one: Session) => one.stale && one.state !== 'idle' && shelfOf(one) === 'recent';
export const hasSlip = (one: Session) =>
  (SLIP_PILES.has(shelfOf(one)) || wasBusy(one)) && !one.fold;

/** Makes a sheet for each project, the most urgent first. `sessions` must be in board order. */
export function sheetsOf(sessions: Session[]): Sheet[] {
  const byProject = new Map<string, Session[]>();
  // A pin puts a row first in its pile, but here the longest wait comes before it.
  for (const session of new Set([...attentionQueue(sessions), ...sessions])) {
    const members = byProject.get(session.project) ?? [];
    byProject.set(session.project, members);
    members.push(session);
  }
  return [...byProject]
    .map(([project, members]) => ({
      sheet: sheetOf(project, members, WIDEST),
      ...urgencyOf(members),
    }))
    .sort(
      (a, b) =>
        a.rank - b.rank || a.since - b.since || (a.sheet.project < b.sheet.project ? -1 : 1),
    )
    .map(({ sheet }) => sheet);
}

/** Only a wait or an error is ranked by time, so that other sheets stay put as their turns pass. */
function urgencyOf(members: Session[]) {
  const slips = members.filter(hasSlip);
  const { pile = 'recent', needsAttention = false } = slips[0] ?? {};
  const waits = slips.filter(
    (one) =>
      one.pile === pile &&
      one.needsAttention === needsAttention &&
      (pile === 'needs-you' || pile === 'stuck'),
  );
  return {
    rank: PILES.indexOf(pile) + (needsAttention ? 0 : PILES.length),
    since: Math.min(Number.MAX_VALUE, ...waits.map((one) => one.since)),
  };
}

export const spanOf = (slips: number, widest: number) =>
  Math.min(widest, Math.ceil(slips / SLIPS_IN_A_COLUMN)) || 1;

/** About how tall a sheet is, whatever its slips say just now. */
export const usualHeightOf = (slips: number, span: number) =>
  HEAD + FOOT_LINE + Math.ceil(slips / span) * (SLIP.plain + SLIP.line + SLIP.titleLine);

export const widened = (sheet: Sheet, widest: number) =>
  spanOf(sheet.slips.length, widest) === sheet.span
    ? sheet
    : sheetOf(sheet.project, sheet.sessions, widest);

function sheetOf(project: string, sessions: Session[], widest: number): Sheet {
  const shown = sessions.filter(hasSlip);
  const span = spanOf(shown.length, widest);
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
  return { project, sessions, span, slips, tallies, needing, width, height };
}

/** Japanese letters and emoji take the room of two. */
export const hasLongTitle = ({ title }: Session) =>
  title.replace(/[^ -\u10ff]/gu, '--').length > TITLE_LINE;

/** A session in mid-turn always has room for Claude's words, which come and go with each tool. */
function heightOf(session: Session): number {
  const { state, line, contextLevel, compactedAt, parentId } = session;
  const isMidTurn = state === 'working' || state === 'waiting';
  const lines = [isMidTurn || line, line, contextLevel ?? compactedAt, parentId];
  const title = hasLongTitle(session) ? SLIP.titleLine : 0;
  return SLIP.plain + title + lines.filter(Boolean).length * SLIP.line;
}

function talliesOf(sessions: Session[]): Tally[] {
  const kindOf = (one: Session) => (SLIP_PILES.has(shelfOf(one)) ? 'automated' : shelfOf(one));
  return (['recent', 'archive', 'snoozed', 'automated'] as const).flatMap((of) => {
    const members = sessions.filter((session) => kindOf(session) === of);
    return members.length > 0 ? { of, members } : [];
  });
}
