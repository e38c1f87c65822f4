// Opens again the sessions that are on offer. The hub does it, and so does the command with no hub.

import { printable } from '../../core/redact/clean.ts';
import { offeredIn, type Reopened, type RestoreResult } from '../../core/restore/offer.ts';
import type { Remembered, TmuxWindow } from '../../core/restore/remember.ts';
import { SPARE_PLACE } from '../../core/restore/remember.ts';
import type { ResolvedSession } from '../../core/session/resolve.ts';
import { lineToPaste, type ShellCommand } from '../../core/shell.ts';
import type { OpenSessions } from '../../store/open-sessions.ts';
import { folderState } from '../../system/guarded-fs/index.ts';
import { findProgram } from '../../system/launch.ts';
import { runnable } from '../../system/terminal/go.ts';
import { findOnTerminals } from '../../system/terminal/lineage.ts';
import { flagsFor } from '../../system/terminal/tmux-servers.ts';
import { openIn, openInTmux, terminalsFor, type WindowDeps } from '../../system/terminal/window.ts';

export interface RestoreDeps extends WindowDeps {
  store: OpenSessions;
  sessions: ResolvedSession[];
}

type Outcome = Pick<Reopened, 'outcome' | 'detail'>;

const chosenIn = (store: OpenSessions, ids?: string[]) =>
  offeredIn(store.all).filter(({ id }) => ids?.includes(id) ?? true);

export function dismiss(store: OpenSessions, ids?: string[]): void {
  for (const { id } of chosenIn(store, ids)) store.update(id, { status: 'left' });
  store.save();
}

/** With no `ids`, all of them. One that fails stays on offer, unless its transcript has gone. */
export async function restore(
  ids: string[] | undefined,
  deps: RestoreDeps,
): Promise<RestoreResult> {
  const { store } = deps;
  const sessions: Reopened[] = [];
  const servers = new Set<string | undefined>();
  // Nothing is opened if that can't be noted, or a second try would open it again.
  store.save();
  for (const one of chosenIn(store, ids)) {
    const { id } = one;
    const session = deps.sessions.find((each) => each.id === id);
    const plan = await planFor(one, session);
    const { outcome, detail } = 'outcome' in plan ? plan : await reopen(one, plan, deps, servers);
    // It may have started, and been seen to, while its window was being opened.
    const isStillOffered = chosenIn(store, [id]).length > 0;
    if (outcome === 'no-transcript') store.update(id, { status: 'left' });
    if (isStillOffered && (outcome === 'opened' || outcome === 'running'))
      store.update(id, { status: 'restored' });
    store.save();
    sessions.push({ id, title: session?.marks.alias ?? one.title, outcome, detail });
  }
  const attach = await Promise.all([...servers].map((socket) => attachLine(socket, deps)));
  return { sessions, attach: attach.flatMap((line) => line ?? []) };
}

/** The agent's plain resume, with no prompt and no permission mode. Or else what stands in its way. */
export async function planFor(
  { id }: Pick<Remembered, 'id'>,
  session: ResolvedSession | undefined,
): Promise<ShellCommand | Outcome> {
  if (!session?.transcriptId) return { outcome: 'no-transcript', detail: printable(id) };
  const { destination } = session.snapshot;
  if (destination.kind !== 'resume') return { outcome: 'running' };
  const command = await runnable(destination.command);
  const { cwd, words } = command;
  if (cwd && (await folderState(cwd)) !== 'there')
    return { outcome: 'no-folder', detail: printable(cwd, 1000) };
  return findProgram(`${words[0]}`) ? command : { outcome: 'no-program', detail: words[0] };
}

/** Adds the tmux server that it used to `servers`. */
async function reopen(
  { tmux, title }: Remembered,
  command: ShellCommand,
  deps: RestoreDeps,
  servers: Set<string | undefined>,
): Promise<Outcome> {
  // An agent takes seconds to announce a session that has just been resumed some other way.
  const args = command.words.slice(1).join(' ');
  const [starting] = await findOnTerminals((line) => line.includes(args), deps);
  if (starting) return { outcome: 'running' };

  const inTmux = async (place: TmuxWindow) => {
    try {
      const opened = await openInTmux(place.window ?? title, command, place, deps.run);
      return opened && servers.add(place.socket);
    } catch {
      // The socket's folder can't be made.
      return undefined;
    }
  };
  const inOpenTerminal = async () => {
    const { at } = (await openIn(terminalsFor(deps), title, command)) ?? {};
    if (at?.terminal.multiplexer === 'TMUX') servers.add(at.variables.TMUX?.split(',')[0]);
    return at;
  };
  const opened =
    (tmux && (await inTmux(tmux))) || (await inOpenTerminal()) || (await inTmux(SPARE_PLACE));
  if (opened) return { outcome: 'opened' };
  return { outcome: 'no-terminal', detail: lineToPaste(deps.platform, command) };
}

async function attachLine(socket: string | undefined, { platform, run }: RestoreDeps) {
  const flags = socket ? flagsFor(socket) : [];
  const { stdout: clients } = await run('tmux', [
    ...(socket ? ['-S', socket] : []),
    'list-clients',
  ]);
  return clients ? undefined : lineToPaste(platform, { words: ['tmux', ...flags, 'attach'] });
}
