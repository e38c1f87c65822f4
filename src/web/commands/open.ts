import type { Session } from '../../core/session.ts';
import { arrivalOf } from '../../text/phrases.ts';
import { api } from '../state/access.ts';
import { onPhone } from '../state/hello.ts';
import { dialog, say } from '../state/overlays.ts';
import { words } from '../state/words.ts';
import { answer, isAsking } from './answer.ts';
import { attempt } from './attempt.ts';
import { copy } from './copy.ts';
import { showDetails } from './navigate.ts';

/** `instruction` is what the user has copied to paste there, if anything. */
export async function open(session: Session, instruction?: string): Promise<void> {
  // There is no going there from a phone. What can be done is done here.
  if (onPhone) return isAsking(session) ? answer(session) : showDetails(session);
  const arrival = await attempt(api.open(session.id));
  if (!arrival) return;
  if (arrival.outcome === 'directions') {
    dialog.value = { kind: 'directions', session, directions: arrival, instruction };
    return;
  }
  const w = words.value;
  const news = `${arrivalOf(w, arrival)} ${instruction ? w.guide.pasteIt : ''}`.trim();
  if (arrival.outcome === 'went') return say(news);
  // By the page and not the hub, because the app is on the browser's machine.
  location.assign(arrival.url);
  say(`${news} ${w.linkMayBeBlocked}`, { label: w.action.copyLink, run: () => copy(arrival.url) });
}

export function openLabel(session: Session): string {
  if (onPhone) return isAsking(session) ? words.value.answer : words.value.details;
  const { live, certain, where } = session;
  const isClosed = !live && certain && where !== 'desktop' && where !== 'background';
  return words.value.action[isClosed ? 'resume' : 'open'];
}
