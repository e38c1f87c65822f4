// Going to a session.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ShellCommand } from '../../core/shell.ts';
import { SECOND } from '../../core/thresholds.ts';
import { arrivalInFull } from '../../text/phrases.ts';
import type { Inbox } from '../inbox.ts';

export async function enter(inbox: Inbox, id: string): Promise<void> {
  const { words } = inbox;
  const arrival = await inbox.attempt(inbox.hub.api.openOrRun(id));
  if (!arrival) return;
  if (arrival.outcome === 'run') return visit(inbox, id, arrival.command);
  if (arrival.outcome === 'link') await browse(inbox, arrival.url);
  inbox.say(arrivalInFull(words, arrival));
}

export async function browse(inbox: Inbox, url: string): Promise<void> {
  inbox.say(inbox.words.opening(url));
  const { openLink } = await import('../../actions/open-link.ts');
  await openLink(url);
}

async function visit(inbox: Inbox, id: string, command: ShellCommand): Promise<void> {
  const { words, screen, hub } = inbox;
  if (command.cwd && !existsSync(command.cwd)) return inbox.say(words.folderGone(command.cwd));
  const { runClaude, runSsh } = await import('../../actions/attach.ts');
  const isRemote = command.words[0] === 'ssh';
  // A mark that fails is no reason to keep the user from their session.
  const markAttached = () => hub.api.mark([id], { action: 'attach' }).catch(() => undefined);

  const marked = await markAttached();
  const over = new AbortController();
  // Only an attach can be ended without ending the session's work.
  const next = command.words[1] === 'attach' ? awaitSwitch(inbox, id, over) : undefined;
  const code = await screen.lend(async (recall) => {
    recall.addEventListener('abort', () => over.abort());
    const ending = await (isRemote
      ? runSsh(command, over.signal)
      : runClaude(command, join(homedir(), '.claude'), over.signal));
    over.abort();
    if (ending !== 0 && ending !== 'ENOENT') await waitToBeRead(words.pressEnter);
    return ending;
  });
  inbox.say();
  if (code === 0) {
    // Whatever it did meanwhile, the user watched it do. Not awaited: the list is back, and Enter
    // is ignored until this visit is over.
    void markAttached();
    const nextId = await next;
    if (nextId) inbox.listing.reveal(nextId);
    return nextId ? enter(inbox, nextId) : undefined;
  }
  if (marked) await hub.api.undo(marked.undo).catch(() => {});
  if (isRemote) return inbox.say(words.remotes.sshEnded(`${code}`));
  inbox.say(code === 'ENOENT' ? words.noClaude : words.exited(`${code}`));
}

/** Gives the session that the user picks in the attached one's pane, having ended the visit. */
async function awaitSwitch({ hub }: Inbox, id: string, over: AbortController) {
  while (!over.signal.aborted) {
    const pause = () => sleep(SECOND, undefined, { signal: over.signal }).catch(() => undefined);
    const answer = await hub.api.visit(id, over.signal).catch(() => undefined);
    if (!answer?.next) await pause();
    else {
      over.abort();
      return answer.next;
    }
  }
  return undefined;
}

/** What `claude` said is on the screen that the inbox is about to cover. */
async function waitToBeRead(words: string): Promise<void> {
  process.stdout.write(`\n${words}\n`);
  await once(process.stdin.resume(), 'data');
}
