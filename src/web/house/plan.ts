// Builds a house for each project, in streets, with rooms as large as the window allows.
import { type Box, clamp, type Size } from '../canvas/geometry.ts';

export interface Household {
  project: string;
  ids: string[];
}

/** A house's box includes its roof. Its rooms' positions have the same origin as its own. */
export interface House extends Box {
  project: string;
  rooms: (Box & { id: string })[];
}

export interface Plan {
  houses: House[];
  /** Where the ground is, for each street. */
  grounds: number[];
  roof: number;
  room: Size;
  height: number;
}

/** The smallest room whose words can be read. Rather than go below it, the streets scroll. */
export const SMALLEST: Size = { width: 116, height: 82 };
const WHEN_SCROLLING: Size = { width: 156, height: 176 };
/** A room's width, as a share of its height. */
const SHAPE = { narrowest: 0.85, widest: 2 };
const [MARGIN, ALLEY, SKY, VERGE] = [16, 16, 10, 14];

type Plot = Household & { columns: number; floors: number };
type Street = Plot[];

const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
const floorsOf = (street: Street) => Math.max(...street.map(({ floors }) => floors));
const columnsOf = (street: Street) => sum(street.map(({ columns }) => columns));
const alleysOf = (street: Street) => (street.length - 1) * ALLEY;
const widthIn = (street: Street, { width }: Size) =>
  (width - 2 * MARGIN - alleysOf(street)) / columnsOf(street);

export function planOf(households: Household[], frame: Size): Plan {
  const sketches = sketchesOf(households, frame);
  const [largest] = sketches
    .filter(({ room }) => room.width >= SMALLEST.width && room.height >= SMALLEST.height)
    .sort((a, b) => b.room.width * b.room.height - a.room.width * a.room.height);
  if (largest) return build(largest, frame);

  const [tightest] = sketches
    .filter(({ width }, at) => at === 0 || width >= WHEN_SCROLLING.width)
    .map(({ streets, width }) => ({ streets, roof: 30, room: { ...WHEN_SCROLLING, width } }))
    .sort((a, b) => heightOf(a) + skyIn(a) - heightOf(b) - skyIn(b));
  return build(tightest ?? { streets: [], roof: 0, room: SMALLEST }, frame);
}

interface Sketch {
  streets: Street[];
  roof: number;
  room: Size;
}

const heightOf = ({ streets, roof, room }: Sketch) =>
  sum(streets.map((street) => SKY + roof + floorsOf(street) * room.height + VERGE));

/** The sky over houses that are lower than their neighbours, as a height across the whole window. */
function skyIn({ streets, room }: Sketch): number {
  const floorsOver = (street: Street) =>
    floorsOf(street) - sum(street.map((plot) => plot.floors * plot.columns)) / columnsOf(street);
  return sum(streets.map(floorsOver)) * room.height;
}

/** Candidate layouts: one for each width of street and height of house. */
function sketchesOf(households: Household[], frame: Size) {
  const most = Math.max(0, ...households.map(({ ids }) => ids.length));
  const sketches = [];
  for (let across = 1; across === 1 || across * SMALLEST.width < frame.width; across += 1) {
    for (let up = 1; up <= most; up += 1) {
      const streets = streetsOf(households, across, up);
      const floors = sum(streets.map(floorsOf));
      const width = Math.floor(Math.min(...streets.map((street) => widthIn(street, frame))));
      const roof = Math.round(clamp(Math.min(frame.height / floors, width) * 0.24, 24, 84));
      const height = (frame.height - streets.length * (SKY + roof + VERGE)) / floors;
      const room = {
        width: Math.floor(Math.min(width, height * SHAPE.widest)),
        height: Math.floor(Math.min(height, width / SHAPE.narrowest)),
      };
      sketches.push({ streets, roof, room, width });
    }
  }
  return sketches;
}

function streetsOf(households: Household[], across: number, up: number): Street[] {
  const streets: Street[] = [];
  for (const household of households) {
    const count = household.ids.length;
    const floors = Math.ceil(count / Math.min(across, Math.ceil(count / up)));
    const plot = { ...household, floors, columns: Math.ceil(count / floors) };
    const last = streets.at(-1);
    if (last && columnsOf(last) + plot.columns <= across) last.push(plot);
    else streets.push([plot]);
  }
  return streets;
}

function build(sketch: Sketch, frame: Size): Plan {
  const { streets, roof, room } = sketch;
  const height = Math.max(frame.height, heightOf(sketch));
  const plan: Plan = { houses: [], grounds: [], roof, room, height };
  // The first street starts low enough that any spare height becomes sky.
  let ground = height - heightOf(sketch) - VERGE;
  for (const street of streets) {
    ground += VERGE + SKY + roof + floorsOf(street) * room.height;
    plan.grounds.push(ground);
    const column = Math.floor(Math.min(widthIn(street, frame), room.height * SHAPE.widest));
    let x = Math.round((frame.width - column * columnsOf(street) - alleysOf(street)) / 2);
    for (const plot of street) {
      const walls = { width: plot.columns * column, height: plot.floors * room.height };
      const y = ground - walls.height;
      const rooms = roomsOf(plot, { x, y, ...walls });
      const box = { x, y: y - roof, width: walls.width, height: walls.height + roof };
      plan.houses.push({ project: plot.project, rooms, ...box });
      x += walls.width + ALLEY;
    }
  }
  return plan;
}

/** A house's rooms in reading order. The upper floors may have one room fewer, and those are wider. */
function roomsOf({ ids, floors }: Plot, walls: Box): House['rooms'] {
  const height = walls.height / floors;
  const left = [...ids];
  return Array.from({ length: floors }, (_, floor) => {
    const row = left.splice(0, Math.floor(left.length / (floors - floor)));
    const edge = (at: number) => walls.x + Math.round((at * walls.width) / row.length);
    const y = walls.y + floor * height;
    return row.map((id, at) => ({ id, x: edge(at), y, width: edge(at + 1) - edge(at), height }));
  }).flat();
}
