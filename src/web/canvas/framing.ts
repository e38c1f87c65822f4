// Where the camera goes, as pure functions. `k` is the zoom; `x` and `y` are the desk's corner on screen.
import { type Box, clamp, type Point, type Size } from './geometry.ts';

export interface Camera extends Point {
  k: number;
}

type Level = 'far' | 'mid' | 'near';

/** Below the least, a project's name can't be read. */
export const ZOOM = { least: 0.3, most: 2 };
const MID_FROM = 0.6;
const MARGIN = 20;
/** However far it is dragged, this much of the desk stays in sight. */
const IN_SIGHT = 120;

/** In a side pane there is no room for the middle level to be of use. */
const isNarrow = ({ width }: Size) => width < 640;

export function levelOf(k: number, frame: Size): Level {
  const percent = Math.round(k * 100);
  if (percent >= 100) return 'near';
  return percent < MID_FROM * 100 || isNarrow(frame) ? 'far' : 'mid';
}

export function nextZoom(k: number, way: 1 | -1, frame: Size): number {
  const steps = [
    ZOOM.least,
    0.4,
    0.5,
    ...(isNarrow(frame) ? [] : [MID_FROM, 0.8]),
    1,
    1.25,
    1.5,
    ZOOM.most,
  ];
  const beyond = steps.filter((step) => (step - k) * way > 0.005);
  return beyond.at(way > 0 ? 0 : -1) ?? k;
}

const scaleToFit = (size: Size, { width, height }: Size) =>
  Math.min((width - 2 * MARGIN) / size.width, (height - 2 * MARGIN) / size.height);

/** On the most urgent sheet, as large as lets it fit. */
export function opening(first: Box | undefined, frame: Size): Camera {
  const k = first && !isNarrow(frame) ? clamp(scaleToFit(first, frame), MID_FROM, 1) : 1;
  const corner = { x: MARGIN, y: MARGIN, k };
  return first ? revealing(corner, first, frame) : corner;
}

export function fitting(desk: Size, frame: Size): Camera {
  const k = clamp(scaleToFit(desk, frame), ZOOM.least, 1);
  return { x: Math.max(MARGIN, (frame.width - desk.width * k) / 2), y: MARGIN, k };
}

/** Pans as little as brings the box into view. If it is too large, its top left corner wins. */
export function revealing({ x, y, k }: Camera, box: Box, frame: Size): Camera {
  const along = (at: number, start: number, length: number, room: number) =>
    clamp(at, MARGIN - start * k, room - MARGIN - (start + length) * k);
  return {
    x: along(x, box.x, box.width, frame.width),
    y: along(y, box.y, box.height, frame.height),
    k,
  };
}

export function confined({ x, y, k }: Camera, desk: Size, frame: Size): Camera {
  const along = (at: number, length: number, room: number) =>
    clamp(at, Math.min(MARGIN, IN_SIGHT - length * k), Math.max(MARGIN, room - IN_SIGHT));
  return { x: along(x, desk.width, frame.width), y: along(y, desk.height, frame.height), k };
}
