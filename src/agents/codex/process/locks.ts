// The process that runs a thread holds a lock on a file named after it. Trying a lock would take it,
// so the system is asked who holds it.
import { readdirSync, readlinkSync, type Stats } from 'node:fs';
import { basename, join } from 'node:path';
import { same } from '../../../core/board/changes.ts';
import { listFolder, statOf } from '../../../system/files.ts';
import { listProcesses, type Running, readProc } from '../../../system/process-table.ts';
import { idOfLock } from '../rollout/layout.ts';

export interface Lock {
  /** When the thread was loaded. */
  takenAt: number;
  /** A clean end removes the file, so one with no holder was left by a crash. */
  holder?: Running;
  /** The system can't say who holds it. */
  isUnchecked: boolean;
}

interface LockFile {
  id: string;
  path: string;
  stat: Stats;
}

/** By thread. One that is as it was in `last` keeps its object. */
export async function readLocks(dir: string, last: ReadonlyMap<string, Lock>) {
  const files = listFolder(dir).flatMap(({ name }): LockFile[] => {
    const [id, path] = [idOfLock(name), join(dir, name)];
    const stat = id && statOf(path);
    return stat ? [{ id, path, stat }] : [];
  });
  const pids = files.length > 0 ? await holdersOf(files, last) : undefined;
  const running = await listProcesses([...new Set(pids?.values())]);
  return new Map(
    files.map(({ id, stat }): [string, Lock] => {
      const holder = running.find(({ pid }) => pid === pids?.get(id));
      const takenAt = Math.round(Math.max(stat.mtimeMs, holder?.startedAt ?? 0));
      const [lock, before] = [{ takenAt, holder, isUnchecked: !pids }, last.get(id)];
      return [id, before && same(before, lock) ? before : lock];
    }),
  );
}

async function holdersOf(
  files: LockFile[],
  last: ReadonlyMap<string, Lock>,
): Promise<Map<string, number> | undefined> {
  if (process.platform === 'win32') return undefined;
  if (process.platform !== 'linux') return askLsof(files);
  const held = [...readProc('locks').matchAll(/^\d+: FLOCK +\w+ +WRITE +(\d+) +\w+:\w+:(\d+)/gm)];
  return new Map(
    files.flatMap(({ id, stat }) => {
      // An inode's number can recur on another device, and btrfs gives `stat` a device of its own.
      const holds = (by?: string) => Number(by) === last.get(id)?.holder?.pid || mayHold(by, id);
      const [, pid] = held.find(([, by, ino]) => Number(ino) === stat.ino && holds(by)) ?? [];
      return pid ? [[id, Number(pid)]] : [];
    }),
  );
}

function mayHold(pid: string | undefined, id: string): boolean {
  const leadsToLock = (fd: string) => {
    try {
      return readlinkSync(`/proc/${pid}/fd/${fd}`).endsWith(`${id}.lock`);
    } catch {
      return false;
    }
  };
  try {
    return readdirSync(`/proc/${pid}/fd`).some(leadsToLock);
  } catch {
    // A hardened process hides what it has open.
    return true;
  }
}

/** The holder is also the one that keeps the file open. */
async function askLsof(files: LockFile[]) {
  const { run } = await import('../../../system/run.ts');
  const { stdout, code } = await run('lsof', ['-F', 'pn', '--', ...files.map(({ path }) => path)]);
  if (typeof code === 'string') return undefined;
  const holders = new Map<string, number>();
  let pid = 0;
  for (const line of stdout.split('\n')) {
    if (line.startsWith('p')) pid = Number(line.slice(1));
    const id = line.startsWith('n') && idOfLock(basename(line));
    if (id) holders.set(id, pid);
  }
  return holders;
}
