import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { useEffect } from 'preact/hooks';
import { link } from '../state/board.ts';

const page = signal<FunctionComponent | undefined>(undefined);

/** Loaded on demand, so that the board doesn't pay for the charts. */
export function Review() {
  const Page = page.value;
  useEffect(() => {
    // The import fails while the hub is down. The top line says so, and it is retried on reconnecting.
    import('./Page.tsx').then(({ Page }) => (page.value = Page)).catch(() => {});
  }, [link.value]);
  return <div class="review">{Page && <Page />}</div>;
}
