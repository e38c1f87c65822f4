import { effect } from '@preact/signals';
import { link } from '../state/board.ts';
import { view } from '../state/choices.ts';
import { isSearching, search } from '../state/search.ts';
import { canvas, house } from '../state/views.ts';

/** Loads each part of the page as it is first wanted, and again when the hub is back if that failed. */
export function loadViews(): void {
  const ignore = () => {};
  effect(() => {
    if (link.value === 'offline') return;
    if (view.value === 'canvas')
      import('../canvas/index.ts').then((code) => (canvas.value = code), ignore);
    if (view.value === 'house')
      import('../house/index.ts').then((code) => (house.value = code), ignore);
    if (isSearching.value)
      import('../search/index.ts').then((code) => (search.value = code), ignore);
  });
}
