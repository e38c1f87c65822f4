// Going to a session.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { RunHere } from '../../core/session/destination.ts';
import { SECOND } from '../../core/thresholds.ts';
import { folderState } from '../../system/guarded-fs/index.ts';
import { openResultInFull } from '../../text/phrases.ts';
import type { Inbox } from '../inbox.ts';
import { showNotice } from '../panels/notice.ts';

const WAY_BACK_SHOWN_FOR = 2 * SECOND;

export async function enter(inbox: Inbox, id: string): Promise<void> {
  const { words } = inbox;
  const opened = await inbox.commands.attempt(inbox.hub.api.openOrRun(id, process.pid));
  if (!opened) return;
  if (opened.outcome === 'run') return visit(inbox, id, opened);
  if (opened.outcome === 'link') await browse(inbox, opened.url);
  inbox.say(openResultInFull(words, opened));
  if (opened.outcome !== 'directions') await leavePopup(inbox);
}

/** A popup of tmux would cover the pane that the user has gone to. */
export async function leavePopup({ screen }: Inbox): Promise<void> {
  if (!process.env.TMUX) return;
  const { closePopup } = await import('../../system/terminal/tmux-client.ts');
  if (await closePopup()) screen.quit(0);
}

export async function browse(inbox: Inbox, url: string): Promise<void> {
  inbox.say(inbox.words.opening(url));
  const { openLink } = await import('../../system/open-link.ts');
  await openLink(url);
}

async function visit(inbox: Inbox, id: string, opened: RunHere): Promise<void> {
  const { words, screen, hub } = inbox;
  const { command } = opened;
  const { cwd = '' } = command;
  const folder = cwd && (await folderState(cwd));
  if (folder === 'gone') return inbox.say(words.folderGone(cwd));
  if (folder === 'silent') return inbox.say(words.refusal['folder-silent'](cwd));
  const session = inbox.board?.sessions.find((one) => one.id === id);
  const attaches = Boolean(session?.jobId) || opened.attaches;
  // The agent covers the hint at once. In a dialog a wrong guess at the way back can approve it.
  if (attaches && session?.state === 'waiting' && !inbox.knowsWayBack) {
    inbox.knowsWayBack = true;
    if (!(await showNotice(inbox, words.attaching, WAY_BACK_SHOWN_FOR))) return;
  }
  const { runHere } = await import('../../system/terminal/run-here.ts');
  const isRemote = command.words[0] === 'ssh';
  // A mark that fails is no reason to keep the user from their session.
  const markAttached = () => hub.api.mark([id], { action: 'attach' }).catch(() => undefined);

  const marked = await markAttached();
  const over = new AbortController();
  // Only an attach can be ended without ending the session's work.
  const next = opened.attaches ? awaitSwitch(inbox, id, over) : undefined;
  const code = await screen.lend(async (recall) => {
    recall.addEventListener('abort', () => over.abort());
    if (attaches) process.stdout.write(`${words.attaching}\n`);
    const ending = await runHere(command, over.signal);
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
  const program = `${command.words[0]}`;
  inbox.say(code === 'ENOENT' ? words.noProgram(program) : words.exited(program, `${code}`));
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

/** What the agent said is on the screen that the inbox is about to cover. */
async function waitToBeRead(words: string): Promise<void> {
  process.stdout.write(`\n${words}\n`);
  await once(process.stdin.resume(), 'data');
}
