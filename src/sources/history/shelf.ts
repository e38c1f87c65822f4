// Finds every transcript that history reads: sessions' and their subagents'.
import { sep } from 'node:path';
import { printable } from '../../core/clean.ts';
import { listFolder, mayBeFolder, statOf } from '../files.ts';
import { AGENT_FILE } from '../transcript/follower.ts';
import { EXTENSION } from '../transcript/layout.ts';

/** A workflow's agents are in `<project>/<session>/subagents/workflows/<run>/`. */
const DEEPEST = 5;

export interface Shelved {
  path: string;
  /** The folder that it shares with its forks. */
  shelf: string;
  /** Only its records can tell for an old version's subagent, whose file is beside its session's. */
  sessionId?: string;
  isAgent: boolean;
  size: number;
  writtenAt: number;
  bornAt: number;
}

/** The oldest first, so that a session is read before the fork that copies its records. */
export function listTranscripts(roots: string[], writtenSince: number): Shelved[] {
  const found: Shelved[] = [];
  const search = (dir: string, names: string[], shelf: string) => {
    for (const entry of listFolder(dir)) {
      const { name } = entry;
      const path = dir + sep + name;
      if (name.endsWith(EXTENSION)) {
        const isAgent = AGENT_FILE.test(name);
        const stat = isAgent || names.length < 2 ? statOf(path) : undefined;
        if (!stat?.isFile() || stat.mtimeMs < writtenSince) continue;
        const id = isAgent ? names[1] : name.slice(0, -EXTENSION.length);
        const writtenAt = Math.floor(stat.mtimeMs);
        const [size, bornAt] = [stat.size, stat.birthtimeMs || writtenAt];
        found.push({
          path,
          shelf,
          sessionId: id && printable(id),
          isAgent,
          size,
          writtenAt,
          bornAt,
        });
      } else if (mayBeFolder(entry) && names.length < DEEPEST) {
        if (names.length === 2 && name !== 'subagents') continue;
        search(path, [...names, name], names.length === 0 ? path : shelf);
      }
    }
  };
  for (const root of roots) search(root, [], root);
  return found.sort((a, b) => a.bornAt - b.bornAt);
}
