// Putting a process's pane before the user, through every terminal that lies between.
import type { ManualStep, OpenResult, Place } from '../../core/session/destination.ts';
import { lineToPaste, type ShellCommand } from '../../core/shell.ts';
import { lineageOf } from './lineage.ts';
import { raise } from './raise.ts';
import type { Location, Shown } from './terminal.ts';
import { locate, terminalOf } from './terminals.ts';
import { callerOf, openIn, terminalsFor, type WindowDeps } from './window.ts';

/** Multiplexers can be nested, and even attached to each other in a ring. */
const MOST_NESTED = 3;

export interface ShowDeps extends WindowDeps {
  /** Runs no program, and only gives directions. */
  readOnly?: boolean;
  /** The user asked from a terminal, so that is the tmux client to move. */
  fromTerminal?: boolean;
}

export function directions(
  detour: ManualStep,
  place: Place,
  { platform }: ShowDeps,
  command?: ShellCommand,
): OpenResult {
  return {
    outcome: 'directions',
    detour,
    place,
    command: command && lineToPaste(platform, command),
  };
}

/** `pane` is the tmux pane that the agent has noted for it, if any. */
export async function showProcess(pid: number, deps: ShowDeps, pane?: string): Promise<OpenResult> {
  const lineage = await lineageOf(pid, deps.platform, deps.run);
  const app = terminalOf(lineage)?.terminal.name;
  const place = {
    app: app === 'tmux' && pane ? undefined : app,
    tmux: pane,
    tty: lineage.tty,
    pid,
  };
  if (deps.readOnly) return directions('read-only', place, deps);

  const at = lineage.tty || pane ? await locate(lineage, deps) : undefined;
  const shown = await at?.terminal.focus?.(at);
  if (at && shown) return arrive(at, shown, deps);
  const isRaised = at && (await raise(at));
  return isRaised ? went(at, place) : directions('terminal', place, deps);
}

/** Opens a window that runs the command, and goes there. Nothing if no terminal can be asked. */
export async function openWindow(name: string, command: ShellCommand, deps: ShowDeps) {
  const opened = await openIn(terminalsFor(deps), name, command);
  return opened && arrive(opened.at, opened.shown, deps);
}

const went = ({ terminal, host }: Location, place?: Place): OpenResult => ({
  outcome: 'went',
  place: {
    ...place,
    app: place?.tmux ? undefined : terminal.name || host.program.replace(/.*\//, ''),
  },
});

/** A pane is selected. What remains is to show its multiplexer, and to raise the window. */
async function arrive(at: Location, shown: Shown, deps: ShowDeps): Promise<OpenResult> {
  const { attach, place } = shown;
  if (!attach) await bringForward(at, shown, deps);
  if (!attach || (await callerOf(deps))?.host.pid === at.host.pid) return went(at, place);

  // One multiplexer inside another would take its keys.
  const plain: Location[] = [];
  for await (const one of terminalsFor(deps)) if (!one.terminal.multiplexer) plain.push(one);
  const command = { words: attach };
  const opened = await openIn(plain, at.terminal.name, command);
  if (!opened) return directions('detached', place ?? { app: at.terminal.name }, deps, command);
  await bringForward(opened.at, opened.shown, deps);
  return went(at, place);
}

async function bringForward(at: Location, shown: Shown | undefined, deps: ShowDeps, depth = 0) {
  if (!at.terminal.multiplexer) return void (shown?.isRaised || (await raise(at)));
  if (!shown?.clientPid || depth === MOST_NESTED) return;
  const lineage = await lineageOf(shown.clientPid, deps.platform, deps.run);
  const outer = await locate(lineage, { platform: deps.platform, run: deps.run });
  if (outer) await bringForward(outer, await outer.terminal.focus?.(outer), deps, depth + 1);
}
