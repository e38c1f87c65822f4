// The user's ways of moving sheets.
import { useRef, useState } from 'preact/hooks';
import { places } from '../state/choices.ts';
import { camera, reveal, showOpening } from './camera.ts';
import { moveSheet, sheetOf } from './desk.ts';
import { DIRECTIONS, type Direction, type Point, SLOP } from './geometry.ts';
import type { LaidSheet } from './placement.ts';
import { COLUMN } from './sheets.ts';

const NUDGE = { x: COLUMN, y: 64 };

export function nudgeSheet(project: string, direction: Direction): void {
  const [sheet, step] = [sheetOf(project), DIRECTIONS[direction]];
  if (!sheet) return;
  moveSheet(project, { x: sheet.x + step.x * NUDGE.x, y: sheet.y + step.y * NUDGE.y });
  reveal(sheetOf(project) ?? sheet);
}

export function rearrange(): void {
  places.value = new Map();
  showOpening();
}

/** Handlers for a sheet's name, and where the sheet is while it is carried. */
export function useDrag({ project, x, y }: LaidSheet, onPress: () => void) {
  const [carriedTo, carry] = useState<Point>();
  const grip = useRef<{ pointer: Point; sheet: Point; to?: Point }>(undefined);
  const dragged = useRef(false);
  const release = () => {
    grip.current = undefined;
    carry(undefined);
  };
  const handlers = {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      grip.current = { pointer: { x: event.clientX, y: event.clientY }, sheet: { x, y } };
      dragged.current = false;
    },
    onPointerMove({ clientX, clientY }: PointerEvent) {
      if (!grip.current) return;
      const { pointer, sheet } = grip.current;
      const [across, down, { k }] = [clientX - pointer.x, clientY - pointer.y, camera.value];
      dragged.current ||= Math.hypot(across, down) > SLOP;
      if (!dragged.current) return;
      grip.current.to = { x: sheet.x + across / k, y: sheet.y + down / k };
      carry(grip.current.to);
    },
    onPointerUp() {
      if (grip.current?.to) moveSheet(project, grip.current.to);
      release();
    },
    onPointerCancel: release,
    // A click with no count came from the keyboard.
    onClick: ({ detail }: MouseEvent) => (!dragged.current || detail === 0) && onPress(),
  };
  return { carriedTo, handlers };
}
