import { computed, signal } from '@preact/signals';
import { type Alerts, isPending } from '../../core/alerts/alert.ts';
import { alertTextOf } from '../../text/alert-phrases.ts';
import { show } from '../commands/navigate.ts';
import { commands } from '../commands/surface.ts';
import { byId } from '../state/board.ts';
import { notifying, notifyingFinished } from '../state/choices.ts';
import { words } from '../state/words.ts';

/** The Claude app's own browser pane has no notifications at all. */
const currentPermission = () => globalThis.Notification?.permission ?? 'denied';

export const permission = signal(currentPermission());
// The user may have changed it in the browser's settings, or in another tab.
addEventListener('focus', () => (permission.value = currentPermission()));

export async function toggleNotifying(event: Event): Promise<void> {
  if (permission.value === 'granted') {
    notifying.value = !notifying.value;
    return;
  }
  // The box is ticked once the browser has said yes.
  event.preventDefault();
  permission.value = await Notification.requestPermission();
  notifying.value = permission.value === 'granted';
}

export const isNotifying = computed(() => notifying.value && permission.value === 'granted');

/** Each is closed once the user has dealt with all that it tells of. */
const shown = new Map<Notification, Alerts>();
byId.subscribe((rows) => {
  for (const [notification, alerts] of shown) {
    if (alerts.some(({ session }) => isPending(session, rows.get(session.id)))) continue;
    notification.close();
    shown.delete(notification);
  }
});

export function notifyOf(told: Alerts): void {
  const [first, ...rest] = told.filter(
    ({ kind }) => kind !== 'finished' || notifyingFinished.value,
  );
  if (!first) return;
  const { id, since } = first.session;
  const { title, body } = alertTextOf(words.value, [first, ...rest], Date.now());
  try {
    const notification = new Notification(title, { body, tag: `${first.kind} ${id} ${since}` });
    shown.set(notification, [first, ...rest]);
    notification.onclick = () => {
      notification.close();
      window.focus();
      const latest = byId.value.get(id);
      if (!latest) return;
      show(latest);
      commands.run('open', latest);
    };
  } catch {
    // Chrome on Android grants the permission, and then only lets a service worker use it.
    permission.value = 'denied';
  }
}
