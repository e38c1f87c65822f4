import { followBoard } from '../client/follow.ts';
import { SECOND } from '../core/thresholds.ts';
import type { Language } from '../text/language.ts';
import { Frame } from './frame.ts';
import { type Connection, Inbox } from './inbox.ts';
import { Screen } from './screen.ts';
import { WORDS } from './words.ts';

/** How often the screen is redrawn for the clock alone. Times are shown in minutes. */
const TICK = 30 * SECOND;

/** Runs until the user quits, which ends the process. */
export async function runInbox(hub: Connection, language: Language, news?: string): Promise<void> {
  const screen = new Screen();
  const inbox = new Inbox(hub, WORDS[language], screen);
  const following = followBoard(
    hub.api,
    (heard) => inbox.hear(heard),
    new AbortController().signal,
    'inbox',
  );
  screen.start(new Frame(inbox));
  inbox.say(news);
  setInterval(() => screen.draw(), TICK);
  await following;
}
