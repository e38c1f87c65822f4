import type { Session } from '../../core/session.ts';
import type { Inbox } from '../inbox.ts';
import { type Hint, hintLines, safe, wrap } from '../style.ts';

/** The last message, or else the keys that matter for the row under the cursor. */
export function footerOf(inbox: Inbox, width: number): string[] {
  const { words, listing, peek, message } = inbox;
  const { readOnly } = inbox.hub.hello;
  if (message) return wrap(message, width);
  const { hint } = words;
  const { current, query } = listing;
  // Nothing can be done to a row whose host is offline.
  const session = current?.session?.stale ? undefined : current?.session;
  const isAway = session?.section === 'snoozed' || session?.section === 'settled';
  const hints = [
    query && ['Esc', `${hint.clear} ${words.quoted(safe(query))}`],
    current && !current.session && ['Enter', hint.fold],
    session && ['Enter', hint[readOnly ? 'where' : entranceOf(session)]],
    session?.request && ['i', session.request.kind === 'reply' ? hint.reply : hint.answer],
    ['?', hint.help],
    !readOnly && ['n', hint.create],
    session && (peek.isOpen ? ['J K', hint.scroll] : ['p', hint.peek]),
    session && (isAway ? ['u', hint.wake] : ['s', hint.snooze]),
    session && !isAway && ['x', hint.settle],
    ['q', hint.quit],
  ];
  return hintLines(hints.filter(Boolean) as Hint[], width).slice(0, 1);
}

function entranceOf({ adoptable, jobId, live, where }: Session) {
  if (adoptable) return 'adopt';
  if (live) return jobId ? 'attach' : 'go';
  return where === 'desktop' ? 'go' : 'resume';
}
