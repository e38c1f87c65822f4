import type { Session } from '../../core/session/session.ts';
import { openResultOf } from '../../text/phrases.ts';
import { api } from '../state/access.ts';
import { dialog, say } from '../state/overlays.ts';
import { words } from '../state/words.ts';
import { copy } from './copy.ts';

/** `instruction` is what the user has copied to paste there, if anything. */
export async function open(session: Session, instruction?: string): Promise<void> {
  const opened = await api.open(session.id);
  if (opened.outcome === 'directions') {
    dialog.value = { kind: 'directions', session, directions: opened, instruction };
    return;
  }
  const w = words.value;
  const news = `${openResultOf(w, opened)} ${instruction ? w.guide.pasteIt : ''}`.trim();
  if (opened.outcome === 'went') return say(news);
  // By the page and not the hub, because the app is on the browser's machine.
  location.assign(opened.url);
  say(`${news} ${w.linkMayBeBlocked}`, { label: w.action.copyLink, run: () => copy(opened.url) });
}
