import { computed, effect, signal } from '@preact/signals';
import { places, view } from '../state/choices.ts';
import { arranged } from '../state/steady.ts';
import type { Point } from './geometry.ts';
import { afterMove, deskOf, type Places, placesOf } from './placement.ts';
import { sheetsOf } from './sheets.ts';

/** The project whose name was pressed, for the buttons that move its sheet. */
export const chosenSheet = signal<string>();

const sheets = computed(() => sheetsOf(arranged.value));
export const desk = computed(() => deskOf(sheets.value, places.value));

/** Every slip, sheet by sheet, placed from the desk's corner. */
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
