import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import type { Arrival, Destination, Detour, Errand, Place } from '../core/destination.ts';
import { claudeWorktreeOf, isNetworkPath } from '../core/project.ts';
import { lineToPaste, type ShellCommand } from '../core/shell.ts';
import { appOf, lineageOf } from './lineage.ts';
import { raiseTab } from './mac-tabs.ts';
import type { Run } from './run.ts';
import { findPane, showPane } from './tmux.ts';
import { flagsFor, socketsFor } from './tmux-servers.ts';

export interface Means {
  platform: string;
  run: Run;
  /** Runs no program, and only gives directions. */
  readOnly: boolean;
  /** The user asked from a terminal, so that is the tmux client to move. */
  fromTerminal: boolean;
}

/** Takes the user to a session or, where that can't be done, says how to get there. */
export async function go(destination: Destination, means: Means): Promise<Arrival> {
  switch (destination.kind) {
    case 'link':
      return { outcome: 'link', url: destination.url };
    case 'attach':
    case 'resume':
      return directions(destination.kind, {}, means, runnable(destination.command));
    case 'vscode':
      return toVsCode(destination.cwd, means);
    case 'terminal':
      return toTerminal(destination.pid, destination.pane, means);
    default:
      return directions(destination.kind, { pid: destination.pid }, means);
  }
}

function directions(detour: Detour, place: Place, means: Means, command?: ShellCommand): Arrival {
  const line = command && lineToPaste(means.platform, command);
  return { outcome: 'directions', detour, place, command: line };
}

/** For a caller with a terminal, which can run `claude` itself where others get a line to paste. */
export async function goOrRun(destination: Destination, means: Means): Promise<Arrival | Errand> {
  if (!('command' in destination)) return go(destination, means);
  const command = runnable(destination.command);
  return means.readOnly ? directions('read-only', {}, means, command) : { outcome: 'run', command };
}

/** A deleted session's worktree is gone, but Claude still finds it from the repository. */
function runnable(command: ShellCommand): ShellCommand {
  const { cwd = '' } = command;
  const repository = isNetworkPath(cwd) ? undefined : claudeWorktreeOf(cwd)?.path;
  return repository && !existsSync(cwd) ? { ...command, cwd: repository } : command;
}

/** Given a folder that is open already, `code` raises its window. */
async function toVsCode(cwd: string, means: Means): Promise<Arrival> {
  const place = { app: 'VS Code' };
  // Anything but a whole path could be taken for a flag.
  if (!isAbsolute(cwd)) return directions('vscode', place, means);
  const command = { words: ['code', cwd] };
  if (means.readOnly) return directions('read-only', place, means, command);
  const { ok } = await means.run('code', [cwd]);
  return ok ? { outcome: 'went', place } : directions('vscode', place, means, command);
}

async function toTerminal(pid: number, named: string | undefined, means: Means): Promise<Arrival> {
  const { platform, run } = means;
  const lineage = await lineageOf(pid, platform, run);
  const place: Place = { app: appOf(lineage), tmux: named, tty: lineage.tty, pid };
  if (means.readOnly) return directions('read-only', place, means);

  const pane = await findPane(await socketsFor(lineage, platform), lineage, named, run);
  if (!pane) {
    const raised = platform === 'darwin' && (await raiseTab(lineage, run));
    return raised ? { outcome: 'went', place } : directions('terminal', place, means);
  }
  const { ok, clientPid } = await showPane(pane, means.fromTerminal, run);
  if (!ok || !clientPid) {
    const words = ['tmux', ...flagsFor(pane.socket), 'attach', '-t', pane.id];
    return directions(ok ? 'detached' : 'terminal', { tmux: pane.label }, means, { words });
  }
  if (platform === 'darwin') await raiseTab(await lineageOf(clientPid, platform, run), run);
  return { outcome: 'went', place: { tmux: pane.label } };
}
