// GNU screen. Its commands find their session by `STY`, which is `pid.name`.
import { clientOf } from './client.ts';
import { lineagesOnTerminals, variablesOf } from './lineage.ts';
import { soon } from './soon.ts';
import type { Location, Shown, Terminal } from './terminal.ts';

/** screen silently drops the arguments that don't fit in a path's length, which macOS keeps short. */
const longestCommand = (platform: string) => (platform === 'linux' ? 4000 : 1000);

async function isAttached({ run, variables: { STY } }: Location): Promise<boolean> {
  return /\((multi, )?attached\)/i.test((await run('screen', ['-ls', `${STY}`])).stdout);
}

export const screen: Pick<Terminal, 'focus' | 'open' | 'isAttached'> = {
  isAttached,

  async focus(at) {
    const { STY, WINDOW } = at.variables;
    if (!STY || !WINDOW) return undefined;
    return (await isAttached(at))
      ? select(at, WINDOW)
      : { attach: ['screen', '-r', STY, '-p', WINDOW] };
  },

  // `-X screen` would select the window too, but it reads `$` and `^` in the arguments.
  async open(at, { name, cwd, words }) {
    const fits = Buffer.byteLength([name, ...words].join(' ')) < longestCommand(at.platform);
    if (!fits || !(await isAttached(at))) return undefined;
    const before = await windowPids(at);
    if (!(await at.run('screen', ['-t', name, ...words], { cwd })).ok) return undefined;
    const number = await soon(async () => {
      const pid = (await windowPids(at)).find((one) => !before.includes(one));
      const variables = pid ? await variablesOf(pid, at) : {};
      return variables.STY === at.variables.STY ? variables.WINDOW : undefined;
    });
    return (number && (await select(at, number))) || {};
  },
};

async function windowPids(at: Location): Promise<number[]> {
  const processes = (await lineagesOnTerminals(at)).map(({ ancestors: [own] }) => own);
  return processes.flatMap((one) => (one?.parent === at.host.pid ? one.pid : []));
}

async function select(at: Location, window: string): Promise<Shown | undefined> {
  const { STY = '' } = at.variables;
  const { ok } = await at.run('screen', ['-S', STY, '-X', 'select', window]);
  return ok ? { clientPid: await clientOf(at, STY.replace(/^\d+\./, '')) } : undefined;
}
