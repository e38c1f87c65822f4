// Which process has a session open.
import { join } from 'node:path';
import { MINUTE } from '../../core/thresholds.ts';
import { listFolder, statOf } from '../../system/files.ts';
import { BOOTED_AT, hasChanged, listProcesses, type Running } from '../../system/process-table.ts';
import { exists } from '../../system/processes.ts';
import { ps } from '../../system/ps.ts';

/** A process that started this much later than its lock was written has only been given its pid. */
const CLOCK_SLACK = MINUTE;
/** The time that a user may spend in the list of sessions to resume. */
const PICKED_WITHIN = 5 * MINUTE;

const SCRIPTED = / (-p|--prompt)[ =]/;
const RESUMES_UNNAMED = / (--continue|--resume|-r)(?![= ][0-9a-f]{7})/;

export interface Holder extends Running {
  isScripted: boolean;
}

/** An exit removes the file, so one with no holder was left by a crash. */
export interface Lock {
  takenAt: number;
  holder?: Holder;
}

/** The lock that is held, or else the latest. One that is as it was keeps its object. */
export async function readLock(folder: string, last?: Lock): Promise<Lock | undefined> {
  const files = listFolder(folder).flatMap(({ name }) => {
    const pid = Number(/^inuse\.(\d{1,9})\.lock$/.exec(name)?.[1]);
    const stat = pid > 0 && statOf(join(folder, name));
    return stat ? { pid, takenAt: Math.round(stat.mtimeMs) } : [];
  });
  files.sort((a, b) => b.takenAt - a.takenAt);
  const known = last?.holder;
  if (known && files.some(({ pid }) => pid === known.pid) && !hasChanged(known)) return last;
  for (const { pid, takenAt } of files) {
    const holder = await holderOf(pid, takenAt);
    if (holder) return { takenAt, holder };
  }
  const takenAt = files[0]?.takenAt;
  if (takenAt === undefined) return undefined;
  return !known && last?.takenAt === takenAt ? last : { takenAt };
}

async function holderOf(pid: number, takenAt: number): Promise<Holder | undefined> {
  if (!exists(pid)) return undefined;
  if (process.platform === 'win32') {
    const unknown = { parent: 0, name: '', hasTerminal: true, isStopped: false, isScripted: false };
    return takenAt < BOOTED_AT ? undefined : { ...unknown, pid, startedAt: takenAt };
  }
  const [running] = await listProcesses([pid]);
  if (!running || running.startedAt > takenAt + CLOCK_SLACK) return undefined;
  return { ...running, isScripted: SCRIPTED.test((await ps.readCommandLine(pid)) ?? '') };
}

/** A resumed session takes no lock until its next prompt. `taken` have another session open. */
export async function findResumer(id: string, openedAt: number, taken: Running[]) {
  const isFree = ({ pid }: Running) => !taken.some((one) => one.pid === pid || one.parent === pid);
  const candidates = (await listProcesses())
    .filter((one) => one.hasTerminal && /^(copilot|node|MainThread)/.test(one.name) && isFree(one))
    .filter(({ startedAt }) => Math.abs(openedAt - startedAt) < PICKED_WITHIN)
    .sort((a, b) => b.startedAt - a.startedAt);
  for (const one of candidates) {
    const line = (await ps.readCommandLine(one.pid)) ?? '';
    const mayHavePicked = one.startedAt <= openedAt && RESUMES_UNNAMED.test(line);
    if (/copilot(\.js)? /.test(line) && (line.includes(id.slice(0, 7)) || mayHavePicked)) {
      return { ...one, isScripted: false };
    }
  }
  return undefined;
}
