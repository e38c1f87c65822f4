// `rookery go SESSION`, and with no session `rookery next`.
import { Refusal } from '../../client/api.ts';
import { differences } from '../../config/settings.ts';
import { withUnjoined } from '../../core/board/remote.ts';
import { walkOn } from '../../core/board/walk.ts';
import type { OpenResult, RunHere } from '../../core/session/destination.ts';
import type { Session } from '../../core/session/session.ts';
import { readVisited, saveVisited } from '../../store/visited.ts';
import {
  dotted,
  openResultInFull,
  openResultOf,
  placeOf,
  statusOf,
  timeOf,
} from '../../text/phrases.ts';
import { refuseOtherSettings } from '../hub/other-hub.ts';
import type { RunningHub } from '../hub/running-hub.ts';
import type { Invocation } from '../invocation.ts';
import { warnOfHosts } from '../output/warn-of-hosts.ts';
import { Problem } from '../problem.ts';
import { hubForSameFolders, readFiles } from '../read/board.ts';
import { findSession } from '../read/session.ts';

export async function run(invocation: Invocation): Promise<void> {
  const { settings, operands, words } = invocation;
  const hub = await hubForSameFolders(invocation);
  if (hub) {
    const ignored = differences(settings, hub.settings).filter((name) => name in settings.given);
    refuseOtherSettings(ignored, settings, hub);
  }
  const session =
    operands.length > 0 ? (await findSession(invocation)).session : await next(invocation, hub);
  if (!session) {
    console.log(words.nobodyWaits);
    return showInTmux(words.nobodyWaits);
  }

  const now = Date.now();
  const { title, host } = session;
  const opened = await open(session, invocation, hub);
  console.log(dotted(title, host, statusOf(words, session, now), timeOf(words, session, now)));
  if (opened.outcome === 'run') return runOnThisTerminal(opened);
  console.log(openResultOf(words, opened));
  if (opened.outcome === 'link') {
    console.log(`\n  ${opened.url}\n`);
    await (await import('../../system/open-link.ts')).openLink(opened.url);
  } else if (opened.outcome === 'directions') {
    const lines = [placeOf(words, opened.place), opened.command].filter(Boolean);
    if (lines.length > 0) console.log(`\n  ${lines.join('\n  ')}\n`);
    await showInTmux(dotted(title, ...openResultInFull(words, opened).split('\n')));
  }
}

async function next(invocation: Invocation, hub?: RunningHub): Promise<Session | undefined> {
  const { stateDir, remotes, given } = invocation.settings;
  const board = hub
    ? await hub.api.board()
    : withUnjoined((await readFiles(invocation)).board, remotes, Date.now());
  warnOfHosts(invocation.words, board);
  const before = given.demo ? [] : readVisited(stateDir);
  const { session, visited } = walkOn(board.sessions, before);
  if (session && !given.demo) saveVisited(stateDir, visited);
  return session;
}

async function open(
  session: Session,
  invocation: Invocation,
  hub?: RunningHub,
): Promise<OpenResult | RunHere> {
  const canRun = Boolean(process.stdin.isTTY && process.stdout.isTTY);
  const body = { fromTerminal: true, canRun, pid: process.pid };
  const opened = await hub?.api.call('open', { id: session.id, body }).catch(async (error) => {
    if (!(error instanceof Refusal)) throw error;
    // The hub keeps nothing of a session that has left the board.
    if (error.status === 404 && !session.host) return undefined;
    throw await refused(error, invocation);
  });
  return (
    opened ?? (await import('../open-without-hub.ts')).openWithoutHub(session, invocation, canRun)
  );
}

async function refused(refusal: Refusal, { language, words }: Invocation): Promise<Problem> {
  const { refusalOf } = await import('../../text/action-phrases.ts');
  const { actions } = await (language === 'ja'
    ? import('../../text/ja/actions.ts')
    : import('../../text/en/actions.ts'));
  return new Problem(() => refusalOf({ ...words, ...actions }, refusal));
}

async function runOnThisTerminal({ command }: RunHere): Promise<void> {
  const { folderState } = await import('../../system/guarded-fs/index.ts');
  if (command.cwd && (await folderState(command.cwd)) !== 'there') {
    throw new Problem((words) => words.detour['no-folder']);
  }
  // From the keyboard, these are meant for the program that has the terminal.
  for (const signal of ['SIGINT', 'SIGQUIT']) process.on(signal, () => {});
  const code = await (await import('../../system/terminal/run-here.ts')).runHere(command);
  if (code === 'ENOENT') throw new Problem((words) => words.noProgram(`${command.words[0]}`));
  process.exitCode = typeof code === 'number' ? code : 1;
}

/** What a key of tmux runs has no pane to print in, so it tells the status line. */
async function showInTmux(text: string): Promise<void> {
  if (!process.env.TMUX || process.stdout.isTTY) return;
  await (await import('../../system/terminal/tmux-client.ts')).showMessage(text);
}
