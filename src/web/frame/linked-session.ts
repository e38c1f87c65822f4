import { effect, signal } from '@preact/signals';
import { showDetails, showInList } from '../commands/navigate.ts';
import { byId } from '../state/board.ts';

const idIn = (address: string) =>
  new URLSearchParams(new URL(address).hash.slice(1)).get('session');

/** Shows the session that a notification's link names, once the board has it. A link never acts. */
export function followSessionLinks(): void {
  const wanted = signal(idIn(location.href));
  addEventListener('hashchange', ({ newURL }) => {
    wanted.value = idIn(newURL);
  });
  effect(() => {
    const session = wanted.value && byId.value.get(wanted.value);
    if (!session) return;
    wanted.value = null;
    // Or a second tap on the same link would change nothing.
    history.replaceState(null, '', location.pathname + location.search);
    queueMicrotask(() => {
      showInList(session);
      showDetails(session);
    });
  });
}
