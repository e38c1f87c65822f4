// Running a command in a new window of one of the user's terminals.
import { once } from 'node:events';
import { mkdirSync, statSync } from 'node:fs';
import { homedir, userInfo } from 'node:os';
import { dirname } from 'node:path';
import { printable } from '../../core/redact/clean.ts';
import type { ShellCommand } from '../../core/shell.ts';
import { findProgram, launch } from '../launch.ts';
import type { Run } from '../run.ts';
import {
  isOwn,
  type Lineage,
  lineageOf,
  lineagesOnTerminals,
  pathOf,
  type System,
} from './lineage.ts';
import { environmentOf } from './run-here.ts';
import { supervised } from './supervised.ts';
import type { Location, NewWindow, Shown } from './terminal.ts';
import { locate, MAC_TERMINAL, terminalOf } from './terminals.ts';
import { addWindow } from './tmux.ts';

const NAME_LENGTH = 30;

export interface WindowDeps extends System {
  /** The process that asks, whose own terminal is preferred. */
  callerPid?: number;
  /** The caller can run the command on its own terminal, which beats a window out of sight. */
  canRun?: boolean;
}

/** Opens it in the first of `terminals` that will. */
export async function openIn(
  terminals: AsyncIterable<Location> | Location[],
  name: string,
  command: ShellCommand,
): Promise<{ at: Location; shown: Shown } | undefined> {
  for await (const at of terminals) {
    const window = windowFor(name, command, at);
    const shown = (await at.terminal.open?.(at, window)) ?? (await launchAnother(at, window));
    if (shown) return { at, shown };
  }
  return undefined;
}

/**
 * Opens it in a tmux session, without selecting it, and gives the new pane. The session and its
 * server are started if need be. With no `socket`, the server is the one that plain `tmux` reaches.
 */
export function openInTmux(
  name: string,
  command: ShellCommand,
  place: { socket?: string; session: string },
  run: Run,
) {
  // A reboot empties /tmp, and tmux makes the folder only for a socket that it names itself.
  if (place.socket) mkdirSync(dirname(place.socket), { recursive: true, mode: 0o700 });
  const env = environmentOf({ ...command, env: {} });
  const window = { ...windowFor(name, command), name };
  return addWindow(place, window, (program, args) => run(program, args, { env }));
}

/** The terminals that can be asked for a window, the best first: multiplexers in sight, then the rest. */
export async function* terminalsFor(deps: WindowDeps): AsyncGenerator<Location> {
  const own = await callerOf(deps);
  if (own?.terminal.multiplexer) yield own;
  // What is on that machine's screen is out of this user's sight.
  if (own?.terminal.name === 'SSH' && deps.canRun) return;
  const others = (await openTerminals(deps)).filter(({ host }) => host.pid !== own?.host.pid);
  const detached: Location[] = [];
  for (const at of others.filter(({ terminal }) => terminal.multiplexer)) {
    if (await at.terminal.isAttached?.(at)) yield at;
    else detached.push(at);
  }
  if (own && !own.terminal.multiplexer) yield own;
  if (deps.canRun) return;
  yield* others.filter(({ terminal }) => !terminal.multiplexer);
  // Every Mac has Terminal, but it would open in the account's own home.
  if (deps.platform === 'darwin' && homedir() === userInfo().homedir) {
    const host = { pid: 0, parent: 0, program: '' };
    yield { ...deps, ancestors: [], terminal: MAC_TERMINAL, host, variables: {}, env: process.env };
  }
  yield* detached;
}

/** The terminal that the caller runs in. Unsetting a multiplexer's variable disowns it, as it does for its own commands. */
export async function callerOf(deps: WindowDeps): Promise<Location | undefined> {
  const { callerPid, platform, run } = deps;
  const at = callerPid ? await locate(await lineageOf(callerPid, platform, run), deps) : undefined;
  const variable = at?.terminal.multiplexer;
  return (variable ? at.variables[variable] : at?.tty) ? at : undefined;
}

/** A process in each terminal that is open, the one last typed in first. */
async function openTerminals(system: System): Promise<Location[]> {
  const typedAt = ({ tty = '' }: Lineage) => statSync(tty, { throwIfNoEntry: false })?.atimeMs ?? 0;
  const lineages = (await lineagesOnTerminals(system)).sort((a, b) => typedAt(b) - typedAt(a));
  const byHost = new Map<number, Location>();
  for (const lineage of lineages) {
    const { terminal, host } = terminalOf(lineage) ?? {};
    if (!host || byHost.has(host.pid) || !(terminal?.open ?? terminal?.launch)) continue;
    const at = await locate(lineage, system);
    if (at && isOwn(at.variables)) byHost.set(host.pid, at);
  }
  return [...byHost.values()];
}

/** A window gets its terminal's variables and not Rookery's, so `env` puts right those that matter. */
function windowFor(name: string, command: ShellCommand, at?: Location): NewWindow {
  const { words, cwd = homedir(), env = {}, unset } = command;
  const names = new Set([...Object.keys(at?.variables ?? {}), ...Object.keys(process.env)]);
  const unwanted = [...names].filter((one) => unset && new RegExp(unset).test(one));
  const [program = '', ...args] = words;
  const path = findProgram(program) ?? program;
  // A whole path with `=` in it would be taken for one more variable.
  const run = [path.includes('=') ? program : path, ...args];
  const settings = Object.entries({ PATH: (at ?? process).env.PATH, ...env }).map((pair) =>
    pair.join('='),
  );
  return {
    name: printable(name, NAME_LENGTH),
    cwd,
    words: supervised([
      '/usr/bin/env',
      ...unwanted.flatMap((one) => ['-u', one]),
      ...settings,
      ...run,
    ]),
  };
}

/** Starts the terminal's program again, which on Linux gives a new window. */
async function launchAnother(at: Location, window: NewWindow): Promise<Shown | undefined> {
  const args = at.platform === 'linux' && at.terminal.launch?.(window);
  if (!args) return undefined;
  const options = { env: at.env, cwd: window.cwd, detached: true, stdio: 'ignore' } as const;
  const child = launch(pathOf(at.host), args, options);
  child.unref();
  return once(child, 'spawn').then(
    () => ({ isRaised: true }),
    () => undefined,
  );
}
