import { printable } from '../core/clean.ts';
import type { Lineage } from './lineage.ts';
import type { Run } from './run.ts';

export interface Pane {
  socket: string;
  id: string;
  window: string;
  /** Every session that shows its window. Grouped sessions share theirs. */
  sessions: string[];
  /** `name:window.pane`, as the status line has it. */
  label: string;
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
  sockets: string[],
  { ancestors, tty }: Lineage,
  named: string | undefined,
  run: Run,
): Promise<Pane | undefined> {
  const columns = ['pane_id', 'pane_pid', 'pane_tty', 'window_id', 'session_id'];
  for (const socket of sockets) {
    const label = ['window_index', 'pane_index', 'session_name'];
    const rows = (await list(run, socket, ['list-panes', '-a'], [...columns, ...label])).filter(
      ([id, pid, paneTty]) =>
        (id === named || paneTty === tty) && ancestors.some((one) => one.pid === Number(pid)),
    );
    if (!rows[0]) continue;
    const [id = '', , , window = '', , windowIndex, paneIndex, ...name] = rows[0];
    return {
      socket,
      id,
      window,
      sessions: rows.map((row) => row[4] ?? ''),
      label: printable(`${name.join(' ')}:${windowIndex}.${paneIndex}`),
    };
  }
  return undefined;
}

/**
 * Selects the pane and puts it before a client: one that is on its session already, or else the
 * one last used. `fromTerminal` insists on the latter, because that is where the user just typed.
 */
export async function showPane(pane: Pane, fromTerminal: boolean, run: Run) {
  const { socket, id, window, sessions } = pane;
  const columns = ['client_activity', 'session_id', 'client_pid', 'client_name'];
  const clients = (await list(run, socket, ['list-clients'], columns))
    .sort(([a], [b]) => Number(b) - Number(a))
    .map(([, session = '', pid, name = '']) => ({ session, pid: Number(pid), name }));
  const watching = clients.find(({ session }) => sessions.includes(session));
  const client = fromTerminal ? clients[0] : (watching ?? clients[0]);
  const session = sessions.find((one) => one === client?.session) ?? sessions[0] ?? '';

  const commands = ['select-window', '-t', `${session}:${window}`, ';', 'select-pane', '-t', id];
  if (client) commands.push(';', 'switch-client', '-c', client.name, '-t', session);
  const { ok } = await run('tmux', ['-S', socket, ...commands]);
  return { ok, clientPid: client?.pid };
}
