// Zellij. Its commands find their session by `ZELLIJ_SESSION_NAME`.
import { clientOf } from './client.ts';
import { soon } from './soon.ts';
import type { Location, Shown, Terminal } from './terminal.ts';

const act = ({ run }: Location, ...args: string[]) => run('zellij', ['action', ...args]);

/** One for each attached client, such as `terminal_3`. */
async function panesInFocus(at: Location): Promise<string[]> {
  return (await act(at, 'list-clients')).stdout.match(/(?<=^\d+ +)\w+/gm) ?? [];
}

export const zellij: Pick<Terminal, 'focus' | 'open' | 'isAttached'> = {
  isAttached: async (at) => (await panesInFocus(at)).length > 0,

  async focus(at) {
    const { ZELLIJ_SESSION_NAME: session, ZELLIJ_PANE_ID: id } = at.variables;
    if (!session || !id) return undefined;
    const panes = await panesInFocus(at);
    if (panes.length === 0) return { attach: ['zellij', 'attach', session] };
    return (await select(at, `terminal_${id}`, panes)) ? shown(at) : undefined;
  },

  // A tab takes a command only from a layout file, which would replace the user's own layout.
  // So the command takes the place of the new tab's shell.
  async open(at, { name, cwd, words }) {
    const before = await panesInFocus(at);
    if (before.length === 0 || !(await act(at, 'new-tab', `--name=${name}`)).ok) return undefined;
    const isNew = (pane: string) => pane.startsWith('terminal_') && !before.includes(pane);
    const pane = await soon(async () => (await panesInFocus(at)).find(isNew));
    if (!pane) return undefined;
    const env = { ...at.env, ZELLIJ_PANE_ID: pane.replace('terminal_', '') };
    const flags = ['--in-place', '--close-on-exit', `--name=${name}`, `--cwd=${cwd}`];
    const { ok } = await at.run('zellij', ['run', ...flags, '--', ...words], { env });
    return ok ? shown(at) : undefined;
  },
};

async function shown(at: Location): Promise<Shown> {
  return { clientPid: await clientOf(at, `${at.variables.ZELLIJ_SESSION_NAME}`) };
}

/** Before 0.44 no command names a pane, so the focus is moved through each tab's until it is there. */
async function select(at: Location, wanted: string, first: string[]): Promise<boolean> {
  let panes = first;
  const move = async (...action: string[]) => {
    if (!panes.includes(wanted) && (await act(at, ...action)).ok) panes = await panesInFocus(at);
  };
  const seen = new Set<string>();
  const goesOn = () => !panes.includes(wanted) && !seen.has(panes.join());
  await move('focus-pane-id', wanted);
  while (goesOn()) {
    while (goesOn()) {
      seen.add(panes.join());
      await move('focus-next-pane');
    }
    await move('go-to-next-tab');
  }
  return panes.includes(wanted);
}
