import { isAbsolute } from 'node:path';
import type { Destination, OpenResult, RunHere } from '../../core/session/destination.ts';
import { claudeWorktreeOf, isNetworkPath } from '../../core/session/project.ts';
import type { ResolvedSession } from '../../core/session/resolve.ts';
import type { ShellCommand } from '../../core/shell.ts';
import { folderState } from '../guarded-fs/index.ts';
import { findProgram } from '../launch.ts';
import { findOnTerminals } from './lineage.ts';
import { directions, openWindow, type ShowDeps, showProcess } from './show.ts';
import { soon } from './soon.ts';
import { isSupervisor } from './supervised.ts';
import { terminalsFor } from './window.ts';

const VS_CODE_BUNDLE = 'com.microsoft.VSCode';

export interface GoDeps extends ShowDeps {
  /** What to call a new window. Without it, none is opened. */
  windowName?: string;
  /** All on the board. A process that was started for one session may hold another by now. */
  sessions?: ResolvedSession[];
}

/** One command is opened at a time, so that a second press finds the window of the first. */
let queue: Promise<unknown> = Promise.resolve();

/** Takes the user to a session or, where that can't be done, says how to get there. */
export async function go(destination: Destination, deps: GoDeps): Promise<OpenResult | RunHere> {
  switch (destination.kind) {
    case 'link':
      return { outcome: 'link', url: destination.url };
    case 'attach':
    case 'resume': {
      const command = await runnable(destination.command);
      const turn = queue.then(() => toCommand({ ...destination, command }, deps));
      queue = turn.catch(() => {});
      return turn;
    }
    case 'vscode':
      return toVsCode(destination.cwd, deps);
    case 'terminal':
      return showProcess(destination.pid, deps, destination.pane);
    default:
      return directions(destination.kind, { pid: destination.pid }, deps);
  }
}

async function toCommand(
  { kind, command, folder }: Extract<Destination, { command: ShellCommand }>,
  deps: GoDeps,
): Promise<OpenResult | RunHere> {
  const { readOnly, canRun, windowName } = deps;
  if (readOnly) return directions(canRun ? 'read-only' : kind, {}, deps, command);
  const pid = windowName || kind === 'resume' ? await processRunning(command, deps) : undefined;
  const there = pid && (await showProcess(pid, deps));
  // A session can be attached to from two windows, but resuming it twice would make a copy.
  if (there && (there.outcome === 'went' || kind === 'resume' || isDetached(there, deps)))
    return there;

  const obstacle = windowName ? await obstacleTo(command) : undefined;
  const cwd =
    windowName && folder && (await folderState(folder)) === 'there' ? folder : command.cwd;
  const opened =
    windowName && !obstacle && (await openWindow(windowName, { ...command, cwd }, deps));
  if (opened) {
    // tmux has started the process by the time that it answers. The others may not have.
    if (!('place' in opened && opened.place.tmux)) await soon(() => processRunning(command, deps));
    return opened;
  }
  if (canRun) return { outcome: 'run', command, attaches: kind === 'attach' };
  const hasTerminal = obstacle && !(await terminalsFor(deps).next()).done;
  return directions(hasTerminal ? obstacle : kind, {}, deps, command);
}

/** Its window only waits for a client, and a caller that can't run the command has nothing better. */
const isDetached = (there: OpenResult, { canRun }: GoDeps) =>
  !canRun && there.outcome === 'directions' && there.detour === 'detached';

/** Whoever started it. An agent takes seconds to announce a session, and never announces an attach. */
async function processRunning(
  { words, leavesAs }: ShellCommand,
  deps: GoDeps,
): Promise<number | undefined> {
  const args = ` ${words.slice(1).join(' ')} `;
  // A window's shell keeps the command in its arguments, even once that has become another program.
  const runsIt = (line: string) => `${line} `.includes(args) && !(leavesAs && isSupervisor(line));
  const found = await findOnTerminals(runsIt, deps);
  const live = found.filter(({ pid }) =>
    deps.sessions?.some(({ snapshot: { process } }) => process?.isAlive && process.pid === pid),
  );
  return found.find(({ tty }) => !live.some((one) => one.tty === tty))?.pid;
}

/** What would make a new window close at once, or open in another folder. */
async function obstacleTo({ words: [program = ''], cwd }: ShellCommand) {
  if (cwd && (await folderState(cwd)) !== 'there') return 'no-folder';
  return findProgram(program) ? undefined : 'no-program';
}

/** A deleted session's worktree is gone, but its agent still finds it from the repository. */
export async function runnable(command: ShellCommand): Promise<ShellCommand> {
  const { cwd = '' } = command;
  const repository = isNetworkPath(cwd) ? undefined : claudeWorktreeOf(cwd)?.path;
  return repository && (await folderState(cwd)) === 'gone'
    ? { ...command, cwd: repository }
    : command;
}

/** Given a folder that is open already, `code` raises its window. */
async function toVsCode(cwd: string, deps: GoDeps): Promise<OpenResult> {
  const place = { app: 'VS Code' };
  // Anything but a whole path could be taken for a flag.
  if (!isAbsolute(cwd)) return directions('vscode', place, deps);
  const command = { words: ['code', cwd] };
  if (deps.readOnly) return directions('read-only', place, deps, command);
  // On a Mac `code` is on PATH only once the user has asked VS Code to put it there.
  const ok =
    (await deps.run('code', [cwd])).ok ||
    (deps.platform === 'darwin' && (await deps.run('open', ['-b', VS_CODE_BUNDLE, cwd])).ok);
  return ok ? { outcome: 'went', place } : directions('vscode', place, deps, command);
}
