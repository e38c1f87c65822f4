import { printable } from '../../core/redact/clean.ts';
import type { Run } from '../run.ts';
import { type Lineage, lineageOf, type System } from './lineage.ts';
import type { Location, NewWindow, Shown, Terminal } from './terminal.ts';
import { flagsFor, socketsFor } from './tmux-servers.ts';

export interface Pane {
  socket: string;
  id: string;
  window: string;
  /** Every session that shows its window. Grouped sessions share theirs. */
  sessions: string[];
  /** `name:window.pane`, as the status line has it. */
  label: string;
}

/** Where a process is in tmux, by the names that would outlast the server. */
export interface TmuxPlace {
  socket: string;
  session: string;
  window: string;
}

/** Rows of the given format variables. Only the last of them may hold a space. */
async function list(run: Run, socket: string, command: string[], names: string[]) {
  const format = names.map((name) => `#{${name}}`).join(' ');
  // Without -u, tmux blanks out a Japanese name unless the hub's locale says UTF-8.
  const { stdout } = await run('tmux', ['-u', '-S', socket, ...command, '-F', format]);
  return stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => line.split(' '));
}

/** Pane ids repeat from server to server, so the pane's own process has to be an ancestor. */
export async function findPane(
  lineage: Lineage,
  { platform, run }: System,
): Promise<Pane | undefined> {
  const columns = ['pane_id', 'pane_pid', 'window_id', 'session_id'];
  for (const socket of await socketsFor(lineage, platform)) {
    const label = ['window_index', 'pane_index', 'session_name'];
    const rows = (await list(run, socket, ['list-panes', '-a'], [...columns, ...label])).filter(
      ([, pid]) => lineage.ancestors.some((one) => one.pid === Number(pid)),
    );
    if (!rows[0]) continue;
    const [id = '', , window = '', , windowIndex, paneIndex, ...name] = rows[0];
    return {
      socket,
      id,
      window,
      sessions: rows.map((row) => row[3] ?? ''),
      label: printable(`${name.join(' ')}:${windowIndex}.${paneIndex}`),
    };
  }
  return undefined;
}

/** The one last used comes first. */
async function clientsOf(socket: string, run: Run) {
  const columns = ['client_activity', 'session_id', 'client_pid', 'client_name'];
  return (await list(run, socket, ['list-clients'], columns))
    .sort(([a], [b]) => Number(b) - Number(a))
    .map(([, session = '', pid, name = '']) => ({ session, pid: Number(pid), name }));
}

/** A popup, or a command that a key runs, has a server and no pane. */
async function socketOf(at: Location): Promise<string | undefined> {
  const named = /^(.*),\d+,-?\d+$/.exec(at.variables.TMUX ?? '')?.[1];
  return (await findPane(at, at))?.socket ?? named;
}

export const tmux: Pick<Terminal, 'focus' | 'open' | 'isAttached'> = {
  async isAttached(at) {
    const socket = await socketOf(at);
    return socket !== undefined && (await clientsOf(socket, at.run)).length > 0;
  },

  // The client is one that is on the pane's session already, or else the one last used.
  // `fromTerminal` insists on the latter, because that is where the user just typed.
  async focus(at) {
    const pane = await findPane(at, at);
    if (!pane) return undefined;
    const { socket, id, window, sessions } = pane;
    const clients = await clientsOf(socket, at.run);
    const watching = clients.find(({ session }) => sessions.includes(session));
    const client = at.fromTerminal ? clients[0] : (watching ?? clients[0]);
    const session = sessions.find((one) => one === client?.session) ?? sessions[0] ?? '';

    const commands = ['select-window', '-t', `${session}:${window}`, ';', 'select-pane', '-t', id];
    if (client) commands.push(';', 'switch-client', '-c', client.name, '-t', session);
    const { ok } = await at.run('tmux', ['-S', socket, ...commands]);
    return ok ? shown(pane, client?.pid) : undefined;
  },

  async open(at, window) {
    const socket = await socketOf(at);
    if (!socket) return undefined;
    const [client] = await clientsOf(socket, at.run);
    const session = client?.session ?? (await findPane(at, at))?.sessions[0] ?? '';
    const made = await create(at.run, socket, ['new-window', '-t', `${session}:`], window);
    return made && shown({ socket, ...made }, client?.pid);
  },
};

function shown(
  { socket, id, label }: Pick<Pane, 'socket' | 'id' | 'label'>,
  clientPid?: number,
): Shown {
  const attach = clientPid ? undefined : ['tmux', ...flagsFor(socket), 'attach', '-t', id];
  return { place: { tmux: label }, clientPid, attach };
}

/** tmux takes an argument that ends in `;` for the end of a command. */
const literal = (word: string) => word.replace(/;$/, '\\;');
/** In a name or a folder it also reads `#{…}`, and runs `#(…)`. */
export const unexpanded = (text: string) =>
  literal(text.replace(/#+\[?/g, (run) => (run.endsWith('[') ? run : run + run)));

async function create(run: Run, socket: string | undefined, command: string[], window: NewWindow) {
  const format = '#{pane_id} #{session_name}:#{window_index}.#{pane_index}';
  const { ok, stdout } = await run('tmux', [
    ...['-u', ...(socket ? ['-S', socket] : []), ...command, '-P', '-F', format],
    ...['-n', unexpanded(window.name), '-c', unexpanded(window.cwd), '--'],
    ...window.words.map(literal),
  ]);
  const [, id, label = ''] = /^(%\d+) (.*)/.exec(stdout) ?? [];
  return ok && id ? { id, label: printable(label) } : undefined;
}

/** Adds a window without selecting it. The server and the session are started if need be. */
export async function addWindow(
  { socket, session }: { socket?: string; session: string },
  window: NewWindow,
  run: Run,
) {
  // These are what tmux makes of the two characters that a session's name can't have.
  const name = session.replace(/[.:]/g, '_');
  return (
    (await create(run, socket, ['new-session', '-d', '-s', unexpanded(name)], window)) ??
    (await create(run, socket, ['new-window', '-d', '-t', `=${name}:`], window))
  );
}

/** Nothing for a process that is not in a pane of tmux. */
export async function tmuxPlaceOf(pid: number, system: System): Promise<TmuxPlace | undefined> {
  const pane = await findPane(await lineageOf(pid, system.platform, system.run), system);
  if (!pane) return undefined;
  const { socket, id } = pane;
  const ask = [
    '-u',
    '-S',
    socket,
    'display-message',
    '-p',
    '-t',
    id,
    '#{session_name}:#{window_name}',
  ];
  const [, session, window = ''] =
    /^([^:]+):(.*)/.exec((await system.run('tmux', ask)).stdout) ?? [];
  return session ? { socket, session, window } : undefined;
}
