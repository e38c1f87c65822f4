// What the system says of running processes. Nothing on Windows.
import { readdirSync, readFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { basename } from 'node:path';
import { SECOND } from '../core/thresholds.ts';
import { exists } from './processes.ts';

const MS_A_TICK = 10;

export const BOOTED_AT = Math.round(Date.now() - uptime() * SECOND);

export interface Running {
  pid: number;
  parent: number;
  name: string;
  startedAt: number;
  hasTerminal: boolean;
  isStopped: boolean;
}

/** These, or else all. */
export async function listProcesses(pids?: number[]): Promise<Running[]> {
  if (process.platform === 'win32' || pids?.length === 0) return [];
  if (process.platform !== 'linux') return askPs(pids);
  return (pids ?? readdirSync('/proc').map(Number).filter(Boolean)).flatMap(inProc);
}

/** Cheap enough for every poll. Only Linux tells so of a process that was stopped, or went on. */
export function hasChanged({ pid, startedAt, isStopped }: Running): boolean {
  if (process.platform !== 'linux') return !exists(pid);
  const [now] = inProc(pid);
  return now?.startedAt !== startedAt || now.isStopped !== isStopped;
}

/** Empty for a process that has gone. */
export function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return '';
  }
}

function inProc(pid: number): Running[] {
  const [, name, rest = ''] = /^\d+ \((.*)\) ([^Z].*)/s.exec(readProc(`${pid}/stat`)) ?? [];
  if (name === undefined) return [];
  const fields = rest.split(' ');
  const [state, parent, , , tty] = fields;
  const startedAt = BOOTED_AT + Number(fields[19]) * MS_A_TICK;
  const [hasTerminal, isStopped] = [tty !== '0', state === 'T'];
  return [{ pid, parent: Number(parent), name, startedAt, hasTerminal, isStopped }];
}

async function askPs(pids?: number[]): Promise<Running[]> {
  const { run } = await import('./run.ts');
  const columns = ['pid', 'ppid', 'state', 'tty', 'lstart', 'comm'].map((name) => `-o${name}=`);
  const env = { PATH: process.env.PATH, TZ: 'UTC', LC_ALL: 'C' };
  const { stdout } = await run('ps', [...columns, pids ? `-p${pids.join()}` : '-A'], { env });
  const rows = stdout.matchAll(/^ *(\d+) +(\d+) +([^Z ])\S* +(\S+) +(.+? \d{4}) +(.+)/gm);
  return [...rows].map(([, pid, parent, state, tty = '', start, program = '']) => ({
    pid: Number(pid),
    parent: Number(parent),
    name: basename(program),
    startedAt: Date.parse(`${start} UTC`),
    hasTerminal: !tty.startsWith('?'),
    isStopped: state === 'T',
  }));
}
