// Where each sheet lies: a pure function of the sheets and of the places the user gave them.
import { type Box, extentOf, overlap, type Point, type Size } from './geometry.ts';
import { COLUMN, GAP, type Sheet } from './sheets.ts';

export type Places = ReadonlyMap<string, Point>;
export type LaidSheet = Sheet & Point;

export interface Desk extends Size {
  /** In order of urgency, wherever they lie. */
  sheets: LaidSheet[];
  /** Projects with nothing but sessions to archive, in one block under the sheets. */
  leftovers?: Box & { sheets: Sheet[] };
}

const FEWEST_COLUMNS = 3;
const LEFTOVERS = { head: 52, line: 30, across: 3 };

/** `mover` is the sheet that the user is putting down, which the others make room for. */
export function deskOf(all: Sheet[], places: Places, mover?: string): Desk {
  const isSpent = ({ slips, tallies }: Sheet) =>
    !slips[0] && tallies.every(({ of }) => of === 'archive');
  const sheets = lay(
    all.filter((sheet) => !isSpent(sheet)),
    places,
    mover,
  );
  const spent = all.filter(isSpent);
  if (spent.length === 0) return { sheets, ...extentOf(sheets) };

  const { head, line, across } = LEFTOVERS;
  const leftovers = {
    sheets: spent,
    x: 0,
    y: sheets.length > 0 ? extentOf(sheets).height + GAP : 0,
    width: Math.min(across, spent.length) * COLUMN - GAP,
    height: head + Math.ceil(spent.length / across) * line,
  };
  return { sheets, leftovers, ...extentOf([...sheets, leftovers]) };
}

function lay(sheets: Sheet[], places: Places, mover?: string): LaidSheet[] {
  const laid = new Map<string, LaidSheet>();
  const placed = sheets.flatMap((sheet) => {
    const place = places.get(sheet.project);
    return place ? { ...sheet, x: place.x, y: place.y } : [];
  });
  const yields = (sheet: Sheet) => Number(sheet.project !== mover);
  for (const sheet of placed.sort((a, b) => yields(a) - yields(b) || a.y - b.y)) {
    laid.set(sheet.project, pushedDown(sheet, [...laid.values()]));
  }

  const columns = Math.max(FEWEST_COLUMNS, Math.ceil(Math.sqrt(sheets.length)));
  for (const sheet of sheets) {
    if (laid.has(sheet.project)) continue;
    const others = [...laid.values()];
    const starts = columns - (sheet.width + GAP) / COLUMN + 1;
    const spots = Array.from({ length: starts }, (_, column) =>
      pushedDown({ ...sheet, x: column * COLUMN, y: 0 }, others),
    );
    laid.set(
      sheet.project,
      spots.reduce((best, spot) => (spot.y < best.y ? spot : best)),
    );
  }
  return sheets.flatMap(({ project }) => laid.get(project) ?? []);
}

/** The first free spot at or below where it is. Nothing ever moves sideways. */
function pushedDown(sheet: LaidSheet, others: Box[]): LaidSheet {
  const moved = { ...sheet };
  const lane = { ...sheet, height: Number.POSITIVE_INFINITY };
  for (const other of others.filter((box) => overlap(lane, box, GAP)).sort((a, b) => a.y - b.y)) {
    if (overlap(moved, other, GAP)) moved.y = other.y + other.height + GAP;
  }
  return moved;
}

export const placesOf = ({ sheets }: Desk): Places =>
  new Map(sheets.map(({ project, x, y }) => [project, { x, y }]));

/** Where every sheet lies once one has been put down. Near a column's edge, it lines up with it. */
export function afterMove(desk: Desk, project: string, to: Point): Places {
  const edge = Math.round(to.x / COLUMN) * COLUMN;
  const x = Math.max(0, Math.abs(to.x - edge) <= 2 * GAP ? edge : Math.round(to.x));
  const places = new Map(placesOf(desk)).set(project, { x, y: Math.max(0, Math.round(to.y)) });
  return placesOf(deskOf(desk.sheets, places, project));
}
