// Processes, as far as finding their terminals needs: parents, ttys, command lines and variables.
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import type { Run } from '../run.ts';

export interface Process {
  pid: number;
  parent: number;
  /** Its name on Linux, and its whole path on macOS. */
  program: string;
  tty?: string;
}

export interface Lineage {
  /** The process itself, then its parent, and so on. */
  ancestors: Process[];
  tty?: string;
}

/** So that what one platform would run can be tested on another. */
export interface System {
  platform: string;
  run: Run;
}

interface ProcessTable {
  pids(): number[];
  get(pid: number): Process | undefined;
}

const DEEPEST = 32;

/** The variables that say which terminal and desktop a process has, and how to reach them. */
export const OF_TERMINAL =
  /^(HOME|PATH|TMPDIR|XDG_(RUNTIME_DIR|CONFIG_HOME)|(WAYLAND_)?DISPLAY|XAUTHORITY|DBUS_SESSION_BUS_ADDRESS|WINDOW(ID)?|TERM_PROGRAM|TMUX(_PANE)?|ZELLIJ\w*|STY|SCREENDIR|KITTY_(LISTEN_ON|WINDOW_ID)|WEZTERM_(PANE|UNIX_SOCKET))$/;

/** Empty on Windows, where nothing that Open can drive depends on it. */
export async function lineageOf(pid: number, platform: string, run: Run): Promise<Lineage> {
  return lineageIn(await processTable({ platform, run }), pid);
}

/** Every process that runs on a terminal. */
export async function lineagesOnTerminals(system: System): Promise<Lineage[]> {
  const table = await processTable(system);
  return table.pids().flatMap((pid) => (table.get(pid)?.tty ? lineageIn(table, pid) : []));
}

/** The processes on a terminal whose command lines pass a test, among those with this home. */
export async function findOnTerminals(test: (line: string) => boolean, system: System) {
  const found: (Process & { line: string })[] = [];
  const lines = await commandLines(system);
  const matches = lines.filter(({ line }) => test(line));
  const table = matches.length > 0 ? await processTable(system) : undefined;
  for (const { pid, line } of matches) {
    const one = table?.get(pid);
    if (one?.tty && isOwn(await variablesOf(pid, system))) found.push({ ...one, line });
  }
  return found;
}

/** A process with another home has other sessions, even if it is the same user's. */
export const isOwn = ({ HOME }: Record<string, string>) => HOME === process.env.HOME;

/** The variables that a process began with. Any may be a secret, so only `OF_TERMINAL` keep their values. */
export async function variablesOf(pid: number, { platform, run }: System) {
  const settings =
    platform === 'linux'
      ? inProc(pid, 'environ').split('\0')
      : (await run('ps', ['-Eww', '-o', 'args=', '-p', `${pid}`])).stdout.trim().split(/ (?=\w+=)/);
  const variables: Record<string, string> = {};
  for (const setting of settings) {
    const [, name, value = ''] = /^(\w+)=(.*)/s.exec(setting) ?? [];
    if (name) variables[name] = OF_TERMINAL.test(name) ? value : '';
  }
  return variables;
}

/** The whole path of a process's program, where the system tells it. */
export const pathOf = ({ pid, program }: Process) =>
  program.startsWith('/') ? program : inProc(pid, 'exe', readlinkSync);

function lineageIn(table: ProcessTable, pid: number): Lineage {
  const ancestors: Process[] = [];
  for (let next = table.get(pid); next && ancestors.length < DEEPEST; ) {
    ancestors.push(next);
    next = table.get(next.parent);
  }
  return { ancestors, tty: ancestors[0]?.tty };
}

async function processTable({ platform, run }: System): Promise<ProcessTable> {
  if (platform === 'linux') return PROC;
  const rows = new Map<number, Process>();
  const listed = platform === 'win32' ? '' : await ps(run, 'ppid=', 'tty=', 'comm=');
  for (const [, id, parent, tty, program = ''] of listed.matchAll(
    /^ *(\d+) +(\d+) +(\S+) +(.+)/gm,
  )) {
    const path = tty?.startsWith('?') ? undefined : `/dev/${tty}`;
    const pid = Number(id);
    if (pid > 0) rows.set(pid, { pid, parent: Number(parent), program, tty: path });
  }
  return { pids: () => [...rows.keys()], get: (pid) => rows.get(pid) };
}

async function commandLines({ platform, run }: System) {
  if (platform === 'linux') {
    const lineOf = (pid: number) => inProc(pid, 'cmdline').replaceAll('\0', ' ').trim();
    return PROC.pids().map((pid) => ({ pid, line: lineOf(pid) }));
  }
  const listed = platform === 'win32' ? '' : await ps(run, 'args=');
  const rows = [...listed.matchAll(/^ *(\d+) (.*)/gm)];
  return rows.map(([, pid, line = '']) => ({ pid: Number(pid), line: line.trim() }));
}

const ps = async (run: Run, ...columns: string[]) =>
  (await run('ps', ['-Aww', ...['pid=', ...columns].flatMap((column) => ['-o', column])])).stdout;

const PROC: ProcessTable = {
  pids: () => readdirSync('/proc').map(Number).filter(Boolean),
  get(pid) {
    const [, program, parent] = /^\d+ \((.*)\) [^Z] (\d+)/s.exec(inProc(pid, 'stat')) ?? [];
    if (program === undefined) return undefined;
    const input = inProc(pid, 'fd/0', readlinkSync);
    const tty = /^\/dev\/(pts\/|tty)\d+$/.test(input) ? input : undefined;
    return { pid, program, parent: Number(parent), tty };
  },
};

/** Empty for a process that has gone, or is another user's. */
function inProc(
  pid: number,
  name: string,
  read: (path: string, encoding: 'utf8') => string = readFileSync,
): string {
  try {
    return read(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}
