import { computed, effect, signal } from '@preact/signals';
import { places, view } from '../state/choices.ts';
import { lastingList } from '../state/lasting.ts';
import { arranged } from '../state/steady.ts';
import type { Point } from './geometry.ts';
import { gridFor } from './grid.ts';
import { afterMove, deskOf, isSpent, type Places, placesOf } from './placement.ts';
import { sheetsOf, WIDEST, widened } from './sheets.ts';

/** About how much of the window's height the bars above and below the desk take. */
const barsAt = (width: number) => (width < 700 ? 420 : 280);
const LEAST_HEIGHT = 200;

// Measures the window and not the viewport, or opening the details would lay the desk out anew.
const measureRoom = () => ({
  width: innerWidth,
  height: Math.max(LEAST_HEIGHT, innerHeight - barsAt(innerWidth)),
});
const room = signal(measureRoom());
addEventListener('resize', () => (room.value = measureRoom()));

const sheets = computed(() => sheetsOf(arranged.value));
const slipCounts = lastingList(() =>
  sheets.value.flatMap((sheet) => (isSpent(sheet) ? [] : sheet.slips.length)).sort((a, b) => b - a),
);
const grid = computed(() => gridFor(slipCounts.value, room.value));

export const desk = computed(() => {
  const { columns, widest } = grid.value;
  const sized = sheets.value.map((sheet) => {
    const place = places.value.get(sheet.project);
    return widened(sheet, place ? Math.max(WIDEST, place.span ?? 0) : widest);
  });
  return deskOf(sized, places.value, columns);
});

/** Every slip, sheet by sheet, in the desk's coordinates. */
export const slips = computed(() =>
  desk.value.sheets.flatMap(({ slips, x, y }) =>
    slips.map((slip) => ({ ...slip, x: x + slip.x, y: y + slip.y })),
  ),
);

export const sheetOf = (project: string) =>
  desk.value.sheets.find((one) => one.project === project);

function keep(found: Places): void {
  places.value = new Map([...places.value, ...found]);
}

export const moveSheet = (project: string, to: Point) => keep(afterMove(desk.value, project, to));

// Once the user has arranged the desk, a new project keeps the spot that it first finds.
effect(() => {
  if (view.value !== 'canvas' || places.value.size === 0) return;
  const fresh = [...placesOf(desk.value)].filter(([project]) => !places.value.has(project));
  if (fresh.length > 0) keep(new Map(fresh));
});
