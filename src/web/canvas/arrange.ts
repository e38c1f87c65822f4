// Moving a sheet by dragging or with the arrows, and undoing that.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { commands, undoButton } from '../commands/surface.ts';
import { places } from '../state/choices.ts';
import { say } from '../state/overlays.ts';
import { projectName, words } from '../state/words.ts';
import { camera, moveTo, reveal, showOpening } from './camera.ts';
import { moveSheet, sheetOf } from './desk.ts';
import { DIRECTIONS, type Direction, type Point, SLOP } from './geometry.ts';
import type { LaidSheet } from './placement.ts';
import { COLUMN } from './sheets.ts';

const NUDGE = { x: COLUMN, y: 64 };

/** Offers an Undo, so call it just before the sheets move. `result` is the toast after that Undo. */
function offerToPutBack(result: string) {
  const [before, seenFrom] = [places.value, camera.value];
  return commands.undos.push(() => {
    places.value = before;
    moveTo(seenFrom);
    say(words.value.undone(result));
    return true;
  });
}

function putDown(project: string, to: Point): void {
  offerToPutBack(words.value.sheetPutBack(projectName(project)));
  moveSheet(project, to);
}

export function nudgeSheet(project: string, direction: Direction): void {
  const [sheet, step] = [sheetOf(project), DIRECTIONS[direction]];
  if (!sheet) return;
  putDown(project, { x: sheet.x + step.x * NUDGE.x, y: sheet.y + step.y * NUDGE.y });
  reveal(sheetOf(project) ?? sheet);
}

export function rearrange(): void {
  const w = words.value;
  if (places.value.size > 0) say(w.rearranged, undoButton(offerToPutBack(w.sheetsPutBack)));
  places.value = new Map();
  showOpening();
}

/** Converts a point to the desk's coordinates, so that a drag survives a move of the camera. */
function onDesk({ x, y }: Point, viewport: Point): Point {
  const { k, ...origin } = camera.value;
  return { x: (x - viewport.x - origin.x) / k, y: (y - viewport.y - origin.y) / k };
}

/** Returns the drag handlers for a sheet's name, and the sheet's position during a drag. */
export function useDrag({ project, x, y }: LaidSheet, onPress: () => void) {
  const [pointer, setPointer] = useState<Point>();
  const grip = useRef<{ pressedAt: Point; viewport: Point; offset: Point }>(undefined);
  const dragged = useRef(false);
  const release = () => {
    grip.current = undefined;
    setPointer(undefined);
  };
  const cornerFor = (at?: Point) => {
    if (!at || !grip.current) return undefined;
    const { viewport, offset } = grip.current;
    const held = onDesk(at, viewport);
    return { x: held.x - offset.x, y: held.y - offset.y };
  };

  const isCarried = pointer !== undefined;
  useLayoutEffect(() => {
    if (!isCarried) return undefined;
    const cancel = (event: KeyboardEvent) => {
      if (event.key !== 'Escape') return;
      event.stopPropagation();
      release();
    };
    addEventListener('keydown', cancel, true);
    return () => removeEventListener('keydown', cancel, true);
  }, [isCarried]);

  const handlers = {
    onPointerDown(event: PointerEvent) {
      const name = event.currentTarget as Element;
      const viewport = name.closest('.viewport')?.getBoundingClientRect();
      if (event.button !== 0 || !viewport) return;
      name.setPointerCapture(event.pointerId);
      const held = onDesk(event, viewport);
      const offset = { x: held.x - x, y: held.y - y };
      grip.current = { pressedAt: { x: event.x, y: event.y }, viewport, offset };
      dragged.current = false;
    },
    onPointerMove(event: PointerEvent) {
      if (!grip.current) return;
      const { pressedAt } = grip.current;
      dragged.current ||= Math.hypot(event.x - pressedAt.x, event.y - pressedAt.y) > SLOP;
      if (dragged.current) setPointer({ x: event.x, y: event.y });
    },
    onPointerUp(event: PointerEvent) {
      const to = dragged.current && cornerFor(event);
      if (to) putDown(project, to);
      release();
    },
    onPointerCancel: release,
    // A click with no count came from the keyboard.
    onClick: ({ detail }: MouseEvent) => (!dragged.current || detail === 0) && onPress(),
  };
  return { carriedTo: cornerFor(pointer), handlers };
}
