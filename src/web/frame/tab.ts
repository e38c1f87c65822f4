import { effect } from '@preact/signals';
import { ROOK } from '../parts/rook.ts';
import { askedFor } from '../state/address.ts';
import { link, needing } from '../state/board.ts';
import { language, words } from '../state/words.ts';

/** The tab's icon is delayed, since the browser draws it on the same thread as the rows. */
const ICON_AFTER = 250;

/** Keeps the document's theme and language current, and the count in the tab's title and icon. */
export function dressTab(): void {
  const root = document.documentElement;
  root.dataset.theme = askedFor('theme', ['light', 'dark']) ?? 'system';
  effect(() => {
    root.lang = language.value;
  });
  effect(() => {
    // The count is hidden while the hub is away, since it may no longer be true.
    const count = link.value === 'live' ? needing.value : 0;
    const note = link.value === 'offline' ? words.value.offlineTab : count;
    document.title = note ? `(${note}) Rookery` : 'Rookery';
    const timer = setTimeout(showIcon, ICON_AFTER, count);
    return () => clearTimeout(timer);
  });
}

function showIcon(count: number): void {
  const icon = `data:image/svg+xml,${encodeURIComponent(iconFor(count))}`;
  document.querySelector('link[rel=icon]')?.setAttribute('href', icon);
}

function iconFor(count: number): string {
  const [label, size] = count > 99 ? ['99+', 15] : [count, count > 9 ? 21 : 25];
  const font = `font-family="sans-serif" font-weight="700" font-size="${size}"`;
  const drawing = count
    ? `<rect width="32" height="32" rx="8" fill="#c8401a"/>
       <text x="16" y="16" dy=".36em" text-anchor="middle" fill="#fff" ${font}>${label}</text>`
    : `<rect width="32" height="32" rx="8" fill="#f7f4ed"/>
       <path transform="translate(3 3) scale(.8)" fill="#1f1d1a" fill-rule="evenodd" d="${ROOK}"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${drawing}</svg>`;
}
