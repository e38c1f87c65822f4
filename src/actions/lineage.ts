import { readFile, readlink } from 'node:fs/promises';
import type { Run } from './run.ts';

export interface Ancestor {
  pid: number;
  program: string;
}

export interface Lineage {
  /** The process itself, then its parent, and so on. */
  ancestors: Ancestor[];
  tty?: string;
}

type Lookup = (pid: number) => Promise<(Ancestor & { parent: number; tty?: string }) | undefined>;

const DEEPEST = 32;

/** Programs that hold terminals, by what their processes are called. */
const APPS: [RegExp, string][] = [
  [/iTerm/, 'iTerm2'],
  [/Terminal\.app/, 'Terminal'],
  [/Visual Studio Code|^code$/, 'VS Code'],
  [/cursor/i, 'Cursor'],
  [/ghostty/i, 'Ghostty'],
  [/wezterm/i, 'WezTerm'],
  [/alacritty/i, 'Alacritty'],
  [/kitty/, 'kitty'],
  [/gnome-terminal/, 'GNOME Terminal'],
  [/konsole/, 'Konsole'],
  [/zellij/, 'Zellij'],
  [/(^|\/)screen$/i, 'screen'],
  [/sshd/, 'SSH'],
];

export function appOf({ ancestors }: Lineage): string | undefined {
  const names = ancestors.map(({ program }) => APPS.find(([pattern]) => pattern.test(program)));
  return names.find(Boolean)?.[1];
}

/** Empty on Windows, where nothing that Open can drive depends on it. */
export async function lineageOf(pid: number, platform: string, run: Run): Promise<Lineage> {
  if (platform === 'win32') return { ancestors: [] };
  const lookUp = platform === 'linux' ? inProc : await withPs(run);
  const own = await lookUp(pid);
  const ancestors: Ancestor[] = [];
  for (let next = own; next && ancestors.length < DEEPEST; next = await lookUp(next.parent)) {
    ancestors.push(next);
  }
  return { ancestors, tty: own?.tty };
}

const inProc: Lookup = async (pid) => {
  const stat = await readFile(`/proc/${pid}/stat`, 'utf8').catch(() => '');
  const [, program, parent] = /^\d+ \((.*)\) \S (\d+)/s.exec(stat) ?? [];
  if (program === undefined) return undefined;
  const input = await readlink(`/proc/${pid}/fd/0`).catch(() => '');
  const tty = /^\/dev\/(pts\/|tty)\d+$/.test(input) ? input : undefined;
  return { pid, program, parent: Number(parent), tty };
};

async function withPs(run: Run): Promise<Lookup> {
  const columns = ['pid=', 'ppid=', 'tty=', 'comm='].flatMap((column) => ['-o', column]);
  const { stdout } = await run('ps', ['-A', ...columns]);
  const rows = [...stdout.matchAll(/^\s*(\d+)\s+(\d+)\s+(\S+)\s+(.+)$/gm)];
  return async (pid) => {
    const [, , parent, tty = '?', program] = rows.find((row) => Number(row[1]) === pid) ?? [];
    if (program === undefined || pid === 0) return undefined;
    return {
      pid,
      program,
      parent: Number(parent),
      tty: tty[0] === '?' ? undefined : `/dev/${tty}`,
    };
  };
}
