export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Box = Point & Size;

export const DIRECTIONS = {
  Left: { x: -1, y: 0 },
  Up: { x: 0, y: -1 },
  Down: { x: 0, y: 1 },
  Right: { x: 1, y: 0 },
};
export type Direction = keyof typeof DIRECTIONS;

/** A press that moves less than this many pixels is a click. */
export const SLOP = 5;

export const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(value, most));

/** Whether two boxes overlap, or come closer than `gap`. */
export const overlap = (a: Box, b: Box, gap = 0) =>
  a.x < b.x + b.width + gap &&
  b.x < a.x + a.width + gap &&
  a.y < b.y + b.height + gap &&
  b.y < a.y + a.height + gap;

/** The smallest box that holds all of these. */
export function boundsOf(boxes: Box[]): Box {
  if (boxes.length === 0) return { x: 0, y: 0, width: 0, height: 0 };
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}

/** The nearest box wholly in that direction. An offset to the side costs more than distance does. */
export function neighbourOf<One extends Box>(from: Box, boxes: One[], direction: Direction) {
  const step = DIRECTIONS[direction];
  const [axis, length, cross] = step.x
    ? (['x', 'width', 'y'] as const)
    : (['y', 'height', 'x'] as const);
  const ahead = (box: Box) =>
    step[axis] > 0 ? box[axis] - from[axis] - from[length] : from[axis] - box[axis] - box[length];
  const cost = (box: Box) => ahead(box) + 3 * Math.abs(box[cross] - from[cross]);
  return boxes.filter((box) => ahead(box) >= 0).sort((a, b) => cost(a) - cost(b))[0];
}
