import type { Run } from './run.ts';

/** By pane, its window's names, which would outlast the server. Empty if that does not answer. */
export async function windowsOn(socket: string, run: Run) {
  const format = '#{pane_id} #{window_index} #{session_name}:#{window_name}';
  const { stdout } = await run('tmux', ['-u', '-S', socket, 'list-panes', '-a', '-F', format]);
  const rows = [...stdout.matchAll(/^(%\d+) (\d+) ([^:\n]+):(.*)$/gm)];
  // Grouped sessions share their windows. The first of them is the one that the user named.
  return new Map(
    rows.reverse().map(([, pane, index, session = '', window]) => {
      return [pane, { socket, session, window, index: Number(index) }];
    }),
  );
}
