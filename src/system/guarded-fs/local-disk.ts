import { lstatSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';

const ON_A_DISK = /^(ext[234]|xfs|btrfs|zfs|f2fs|bcachefs|tmpfs|overlay)$/;

type Finding = 'local' | 'missing' | 'unsure';

/** What is known of each path. Mounts and links change, so it lasts one turn of the event loop. */
let findings: Map<string, Finding> | undefined;

/** Whether Linux's mount table shows that a path can't hang. It finds out without touching one that can. */
export function isOnLocalDisk(path: string): boolean {
  if (process.platform !== 'linux') return false;
  if (!findings) {
    findings = otherMounts();
    setImmediate(() => (findings = undefined));
  }
  return follow(path, findings) !== 'unsure';
}

function otherMounts(): Map<string, Finding> {
  const decoded = (text: string) =>
    text.replace(/\\([0-7]{3})/g, (_, octal) => String.fromCharCode(Number.parseInt(octal, 8)));
  try {
    const mounts = readFileSync('/proc/self/mounts', 'utf8').matchAll(/^\S+ (\S+) (\S+)/gm);
    // Of two mounts in one place, the later hides the earlier.
    const types = new Map([...mounts].map(([, path = '', type = '']) => [decoded(path), type]));
    const others = [...types].filter(([, type]) => !ON_A_DISK.test(type));
    return new Map(others.map(([path]) => [path, 'unsure']));
  } catch {
    return new Map([['/', 'unsure']]);
  }
}

function follow(path: string, known: Map<string, Finding>): Finding {
  let finding = known.get(path);
  if (finding) return finding;
  finding = dirname(path) === path ? 'local' : follow(dirname(path), known);
  if (finding === 'local') finding = look(path);
  known.set(path, finding);
  return finding;
}

function look(path: string): Finding {
  try {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats) return 'missing';
    // A link may lead anywhere.
    return stats.isSymbolicLink() ? 'unsure' : 'local';
  } catch {
    return 'missing';
  }
}
