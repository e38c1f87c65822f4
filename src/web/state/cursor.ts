import { computed, signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';

/** The session that keys act on. It is an id, so it stays with its session as the board changes. */
export const cursor = signal<string>();
export const expanded = signal<{ id: string; guide: boolean }>();

export function toggleDetails(id: string): void {
  cursor.value = id;
  expanded.value = expanded.value?.id === id ? undefined : { id, guide: false };
}

/** Reads a signal through a test, so that of thousands of rows only those it flips for render. */
export function useWhether(test: () => boolean, id: string): boolean {
  return useMemo(() => computed(test), [id]).value;
}

/** On the canvas, the project whose name was pressed, for the buttons that move its sheet. */
export const chosenSheet = signal<string>();
