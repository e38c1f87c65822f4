// What the user can type, and the tool that Claude has for the same when asked.
import type { Engine } from './engine.ts';
import type { Host } from './host.ts';
import type { Hub } from './hub.ts';

const ACTIONS = ['open', 'restart', 'stop'] as const;
const OTHER_NAMES = ['inbox', 'switchboard'];

export async function registerCommand($: Engine): Promise<void> {
  const taken = new Set((await $.command.list()).map(({ name }) => name.toLowerCase()));
  const register = (aliases: string[]) =>
    $.command.register({
      name: 'rookery',
      description: 'Every session on this machine, and which one needs you',
      argumentHint: '[open|restart|stop]',
      immediate: true,
      aliases,
    });
  // The list doesn't show other commands' aliases, and one clash refuses the whole command.
  await register(OTHER_NAMES.filter((name) => !taken.has(name))).catch(() => register([]));
}

export const TOOL = {
  name: 'board',
  description:
    "Opens Rookery, the board of the user's Claude Code sessions, in their browser; or restarts or stops its hub.",
  whenToUse: 'When the user asks to open, restart or stop Rookery or their session board.',
  inputSchema: {
    type: 'object',
    properties: { action: { type: 'string', enum: ACTIONS } },
    required: ['action'],
  },
};

export async function carryOut(host: Host, hub: Hub, asked: unknown) {
  const action = ACTIONS.find((known) => known === asked);
  if (!action) return { ok: false, text: hub.words.usage };
  hub.problem = undefined;
  const { ok, text } = await hub.send(host, action);
  // Claude Code puts our name in front already.
  return { ok, text: text.replace(/^Rookery: /, '') };
}

/** A link's code is as good as the key, and Claude has no use for either. */
export const withoutLink = (text: string) => text.replace(/#code=.*/s, '');
