// What the board knows of the search through conversations, whose code is loaded on demand.
import { computed, signal } from '@preact/signals';
import type * as Search from '../search/index.ts';
import { query } from './filter.ts';

export const search = signal<typeof Search>();
export const loadedSearch = new Promise<typeof Search>((resolve) => {
  search.subscribe((loaded) => loaded && resolve(loaded));
});
export const isSearching = computed(() => query.value.trim() !== '');
/** The id of the result that keys act on, while the cursor is on no row. */
export const chosenResult = signal<string>();
