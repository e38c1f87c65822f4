// Going to a session.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { ShellCommand } from '../../core/shell.ts';
import { arrivalOf, placeOf } from '../../text/phrases.ts';
import type { Inbox } from '../inbox.ts';

export async function enter(inbox: Inbox, id: string): Promise<void> {
  const { words } = inbox;
  const arrival = await inbox.attempt(inbox.hub.api.openOrRun(id));
  if (!arrival) return;
  if (arrival.outcome === 'run') return visit(inbox, id, arrival.command);
  if (arrival.outcome === 'link') await browse(inbox, arrival.url);
  const details =
    arrival.outcome === 'directions' ? [placeOf(words, arrival.place), arrival.command] : [];
  inbox.say([arrivalOf(words, arrival), ...details].filter(Boolean).join('\n'));
}

export async function browse(inbox: Inbox, url: string): Promise<void> {
  inbox.say(inbox.words.opening(url));
  const { openLink } = await import('../../actions/open-link.ts');
  await openLink(url);
}

async function visit(inbox: Inbox, id: string, command: ShellCommand): Promise<void> {
  const { words, screen, hub } = inbox;
  if (command.cwd && !existsSync(command.cwd)) return inbox.say(words.folderGone(command.cwd));
  const { runClaude } = await import('../../actions/attach.ts');
  // A mark that fails is no reason to keep the user from their session.
  const markAttached = () => hub.api.mark([id], { action: 'attach' }).catch(() => undefined);

  const marked = await markAttached();
  const code = await screen.lend(async (recall) => {
    const ending = await runClaude(command, join(homedir(), '.claude'), recall);
    if (ending !== 0 && ending !== 'ENOENT') await waitToBeRead(words.pressEnter);
    return ending;
  });
  inbox.say();
  // Whatever it did meanwhile, the user watched it do.
  if (code === 0) return void (await markAttached());
  if (marked) await hub.api.undo(marked.undo).catch(() => {});
  inbox.say(code === 'ENOENT' ? words.noClaude : words.exited(`${code}`));
}

/** What `claude` said is on the screen that the inbox is about to cover. */
async function waitToBeRead(words: string): Promise<void> {
  process.stdout.write(`\n${words}\n`);
  await once(process.stdin.resume(), 'data');
}
