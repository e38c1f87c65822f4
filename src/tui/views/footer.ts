import type { CommandId } from '../../client/command-table.ts';
import { isAtLimit } from '../../core/session/queue.ts';
import type { Session } from '../../core/session/session.ts';
import type { Inbox } from '../inbox.ts';
import { resultHintsOf } from '../search/lines.ts';
import { bold, type Hint, hintLines, safe, wrap } from '../style.ts';

/** The last message, or else the keys that matter for the row under the cursor. */
export function footerOf(inbox: Inbox, width: number): string[] {
  const { words, listing, conversation, message, commands } = inbox;
  const { readOnly } = inbox.hub.hello;
  if (message) return wrap(message, width);
  if (inbox.picked.length > 0) return picksFooterOf(inbox, width);
  const { hint } = words;
  const { current, query } = listing;
  // Nothing can be done to a row whose host is offline.
  const session = current?.session?.stale ? undefined : current?.session;
  const isAway = session?.section === 'snoozed' || session?.section === 'settled';
  const hintOf = (key: string, id: CommandId) =>
    session && commands.isEnabled(id, session) && [key, commands.label(id, session).toLowerCase()];
  const hints = [
    ...resultHintsOf(inbox),
    query && ['Esc', `${hint.clear} ${words.quoted(safe(query))}`],
    current && !current.session && ['Enter', hint.fold],
    session && ['Enter', hint[readOnly ? 'where' : entranceOf(session)]],
    hintOf('i', 'answer'),
    hintOf('I', 'cancelReply'),
    session &&
      isAtLimit(session) &&
      commands.isEnabled('message', session) && ['C', words.continueAll.toLowerCase()],
    ['?', hint.help],
    ...(session && conversation.isOpen
      ? [['J K', hint.scroll], ['O', hint.unfold], !conversation.isWhole && ['F', hint.widen]]
      : [!readOnly && ['n', hint.create], hintOf('p', 'peek')]),
    isAway ? hintOf('u', 'wake') : hintOf('s', 'snooze'),
    !isAway && hintOf('x', 'settle'),
    ['q', hint.quit],
  ];
  return hintLines(hints.filter(Boolean) as Hint[], width).slice(0, 1);
}

const FOR_PICKS = {
  i: 'message',
  s: 'snooze',
  u: 'wake',
  x: 'settle',
  t: 'pin',
  m: 'read',
} as const;

function picksFooterOf({ words, commands, picked }: Inbox, width: number): string[] {
  const hints = Object.entries(FOR_PICKS).flatMap(([key, id]): Hint[] => {
    const leader = commands.leaderOf(id, picked);
    return leader ? [[key, commands.label(id, leader).toLowerCase()]] : [];
  });
  const ways: Hint[] = [
    ['v', words.pickRow.toLowerCase()],
    ['Esc', words.unpickAll.toLowerCase()],
  ];
  return [bold(words.picked(picked.length)), ...hintLines([...hints, ...ways], width)];
}

function entranceOf({ adoptable, jobId, live, where }: Session) {
  if (adoptable) return 'adopt';
  if (live) return jobId ? 'attach' : 'go';
  return where === 'desktop' ? 'go' : 'resume';
}
