// Where each sheet lies: a pure function of the sheets and of the places the user gave them.
import { type Box, boundsOf, overlap, type Point } from './geometry.ts';
import { COLUMN, GAP, type Sheet, WIDEST } from './sheets.ts';

export interface Place extends Point {
  /** The sheet's `y` before others pushed it down. It goes back there once they have left. */
  pushedFrom?: number;
  /** The sheet's width in columns, if it was widened. Resizing the window must not change that. */
  span?: number;
}

export type Places = ReadonlyMap<string, Place>;
export type LaidSheet = Sheet & Point & { wantedY: number };

export interface Desk extends Box {
  /** The sheets in order of urgency, which need not be their order on the desk. */
  sheets: LaidSheet[];
  /** Projects with nothing but settled sessions, in one block under the sheets. */
  leftovers?: Box & { sheets: Sheet[] };
}

const LEFTOVERS = { head: 52, line: 30 };

export const isSpent = ({ slips, tallies }: Sheet) =>
  !slips[0] && tallies.every(({ of }) => of === 'archive');

export function deskOf(all: Sheet[], places: Places, columns = WIDEST): Desk {
  const sheets = lay(
    all.filter((sheet) => !isSpent(sheet)),
    places,
    columns,
  );
  const bounds = boundsOf(sheets);
  const spent = all.filter(isSpent);
  if (spent.length === 0) return { sheets, ...bounds };

  const leftovers = {
    sheets: spent,
    x: bounds.x,
    y: sheets.length > 0 ? bounds.y + bounds.height + GAP : 0,
    width: Math.min(columns, spent.length) * COLUMN - GAP,
    height: LEFTOVERS.head + Math.ceil(spent.length / columns) * LEFTOVERS.line,
  };
  return { sheets, leftovers, ...boundsOf([bounds, leftovers]) };
}

/** `mover` is the sheet that the user is putting down, which the others make room for. */
function lay(sheets: Sheet[], places: Places, columns: number, mover?: string): LaidSheet[] {
  const laid = new Map<string, LaidSheet>();
  const placed = sheets.flatMap((sheet) => {
    const place = places.get(sheet.project);
    return place ? { ...sheet, x: place.x, y: place.y, wantedY: place.pushedFrom ?? place.y } : [];
  });
  const yields = (sheet: Sheet) => Number(sheet.project !== mover);
  for (const sheet of placed.sort((a, b) => yields(a) - yields(b) || a.y - b.y)) {
    laid.set(sheet.project, pushedDown({ ...sheet, y: sheet.wantedY }, [...laid.values()]));
  }

  for (const sheet of sheets) {
    if (laid.has(sheet.project)) continue;
    const others = [...laid.values()];
    const spots = Array.from({ length: columns - sheet.span + 1 }, (_, column) =>
      pushedDown({ ...sheet, x: column * COLUMN, y: 0 }, others),
    );
    const highest = spots.reduce((best, spot) => (spot.y < best.y ? spot : best));
    laid.set(sheet.project, { ...highest, wantedY: highest.y });
  }
  return sheets.flatMap(({ project }) => laid.get(project) ?? []);
}

/** Moves a sheet down to the first free spot. Sheets are never pushed sideways. */
function pushedDown<One extends Box>(sheet: One, others: Box[]): One {
  const moved = { ...sheet };
  const lane = { ...sheet, height: Number.POSITIVE_INFINITY };
  for (const other of others.filter((box) => overlap(lane, box, GAP)).sort((a, b) => a.y - b.y)) {
    if (overlap(moved, other, GAP)) moved.y = other.y + other.height + GAP;
  }
  return moved;
}

export const placesOf = ({ sheets }: Pick<Desk, 'sheets'>): Places =>
  new Map(
    sheets.map(({ project, x, y, wantedY, span }) => [
      project,
      {
        x,
        y,
        span: span > WIDEST ? span : undefined,
        pushedFrom: wantedY < y ? wantedY : undefined,
      },
    ]),
  );

/** Every sheet's place after one is dropped. A drop near a column's edge snaps to it. */
export function afterMove(desk: Desk, project: string, to: Point): Places {
  const edge = Math.round(to.x / COLUMN) * COLUMN;
  const x = Math.abs(to.x - edge) <= 2 * GAP ? edge : Math.round(to.x);
  const places = new Map(placesOf(desk)).set(project, { x, y: Math.round(to.y) });
  return placesOf({ sheets: lay(desk.sheets, places, WIDEST, project) });
}
