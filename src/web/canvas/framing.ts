// Where the camera goes, as pure functions. `k` is the zoom; `x` and `y` are the desk's origin on screen.
import { type Box, clamp, type Point, type Size } from './geometry.ts';

export interface Camera extends Point {
  k: number;
}

type Level = 'far' | 'mid' | 'near';

/** Below `least` a project's name is hard to read, so only the overview goes lower. */
export const ZOOM = { least: 0.3, most: 2 };
export const MID_FROM = 0.6;
const MARGIN = 20;
/** Pixels of a sheet that stay on screen, however far the desk is dragged. */
const IN_SIGHT = 120;

/** A frame this narrow, such as a side pane, skips the middle zoom level. */
const isNarrow = ({ width }: Size) => width < 640;

export function levelOf(k: number, frame: Size): Level {
  const percent = Math.round(k * 100);
  if (percent >= 100) return 'near';
  return percent < MID_FROM * 100 || isNarrow(frame) ? 'far' : 'mid';
}

export function nextZoom(k: number, way: 1 | -1, desk: Size, frame: Size): number {
  const steps = [
    leastZoom(desk, frame),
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

export const leastZoom = (desk: Size, frame: Size) => Math.min(ZOOM.least, scaleToFit(desk, frame));

/** The first camera: on the most urgent sheet, at the largest zoom that fits it. */
export function opening(desk: Box, first: Box | undefined, frame: Size): Camera {
  const k = first && !isNarrow(frame) ? clamp(scaleToFit(first, frame), MID_FROM, 1) : 1;
  const corner = { x: MARGIN - desk.x * k, y: MARGIN - desk.y * k, k };
  return first ? revealing(corner, first, frame) : corner;
}

export function fitting(desk: Box, frame: Size): Camera {
  const k = Math.min(scaleToFit(desk, frame), 1);
  return { x: (frame.width - desk.width * k) / 2 - desk.x * k, y: MARGIN - desk.y * k, k };
}

/** The part of the desk that is on screen. */
export const inFrame = ({ x, y, k }: Camera, { width, height }: Size): Box => ({
  x: -x / k,
  y: -y / k,
  width: width / k,
  height: height / k,
});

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

/** The nearest camera with a sheet in view. The sheets' bounds won't do, as a corner may be empty. */
export function confined(wanted: Camera, sheets: Box[], frame: Size): Camera {
  const { x, y, k } = wanted;
  const along = (at: number, start: number, length: number, room: number) => {
    const inSight = Math.min(IN_SIGHT, length * k, room - MARGIN);
    return clamp(at, inSight - (start + length) * k, room - inSight - start * k);
  };
  const distance = (camera: Camera) => Math.hypot(camera.x - x, camera.y - y);
  const cameras = sheets.map((sheet) => ({
    x: along(x, sheet.x, sheet.width, frame.width),
    y: along(y, sheet.y, sheet.height, frame.height),
    k,
  }));
  return cameras.sort((a, b) => distance(a) - distance(b))[0] ?? wanted;
}
