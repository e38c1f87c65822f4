import type { Location } from './terminal.ts';

/** Brings a terminal's app to the front on macOS, or its window on X11. Wayland lets nobody do so. */
export function raise(at: Location): Promise<boolean> {
  return at.platform === 'darwin' ? raiseApp(at) : raiseWindow(at);
}

/** The terminal's process, and those of the same program above it, as an editor has. */
const ownersOf = ({ ancestors, host }: Location) =>
  ancestors.slice(ancestors.indexOf(host)).filter(({ program }) => program === host.program);

async function raiseApp({ ancestors, host, run }: Location): Promise<boolean> {
  const app = ancestors
    .slice(ancestors.indexOf(host))
    .map(({ program }) => /^\/.*?\.app(?=\/)/.exec(program)?.[0])
    .find(Boolean);
  return app !== undefined && (await run('open', ['-a', app])).ok;
}

async function raiseWindow(at: Location): Promise<boolean> {
  const { DISPLAY, WINDOWID = '' } = at.variables;
  if (!DISPLAY) return false;
  for (const { pid } of ownersOf(at)) {
    const search = async (...flags: string[]) =>
      (await at.run('xdotool', ['search', ...flags, '--pid', `${pid}`])).stdout.match(/\d+/g) ?? [];
    const all: string[] = await search();
    // `WINDOWID` may have been inherited from the terminal that started this one.
    const id = all.includes(WINDOWID)
      ? WINDOWID
      : ((await search('--onlyvisible')).at(-1) ?? all.at(-1));
    if (id) return (await at.run('xdotool', ['windowactivate', id])).ok;
  }
  return false;
}
