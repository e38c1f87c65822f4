import { signal } from '@preact/signals';
import type { Session } from '../../core/session.ts';
import { caveatsOf, dotted, duration, statusOf } from '../../text/phrases.ts';
import { show } from '../commands/navigate.ts';
import { open } from '../commands/open.ts';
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

/**
 * It holds none of Claude's words, because the system keeps notifications and shows them when locked.
 * `worked` is how long the work took, if the news is that it has finished.
 */
export function notifyOf(session: Session, worked?: number): void {
  if (!notifying.value || currentPermission() !== 'granted') return;
  if (worked && !notifyingFinished.value) return;
  const w = words.value;
  const { id, title, project, since } = session;
  const news = worked
    ? dotted(w.finished, !session.certain && w.guess, w.house.workedFor(duration(w, worked)))
    : dotted(statusOf(w, session, Date.now()), caveatsOf(w, session));
  const body = dotted(news, session.host, project);
  try {
    const notification = new Notification(title, { body, tag: `${id} ${since}` });
    notification.onclick = () => {
      notification.close();
      window.focus();
      const latest = byId.value.get(id);
      if (!latest) return;
      show(latest);
      open(latest);
    };
  } catch {
    // Chrome on Android grants the permission, and then only lets a service worker use it.
    permission.value = 'denied';
  }
}
