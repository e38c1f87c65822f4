import type { Viewer } from '../../core/alerts/looking.ts';
import { SECOND } from '../../core/thresholds.ts';
import type { Run } from '../run.ts';
import { lineageOf } from './lineage.ts';
import { socketsFor } from './tmux-servers.ts';

/** An alert waits for the answer, so a tmux that hangs is soon given up on. */
const TIME_LIMIT = SECOND;
const FORMAT =
  '#{pane_id} #{pane_pid} #{pane_tty} #{client_activity} #{focus-events} #{client_flags}';

/** The tmux clients whose active pane holds a process. `named` is the pane that its agent says it is in. */
export async function viewersOf(
  pid: number,
  named: string | undefined,
  platform: string,
  run: Run,
): Promise<Viewer[]> {
  const lineage = await lineageOf(pid, platform, run);
  const lists = (await socketsFor(lineage, platform)).map((socket) =>
    run('tmux', ['-S', socket, 'list-clients', '-F', FORMAT], { timeLimit: TIME_LIMIT }),
  );
  const lines = (await Promise.all(lists)).flatMap(({ stdout }) => stdout.split('\n'));
  return lines.flatMap((line) => {
    const [pane, panePid, tty, activity, focusEvents, flags = ''] = line.split(' ');
    const isAncestor = lineage.ancestors.some((one) => one.pid === Number(panePid));
    if (!isAncestor || (pane !== named && tty !== lineage.tty)) return [];
    // A client starts out as focused, and without `focus-events` stays so.
    const isFocused = flags.split(',').includes('focused');
    const hasFocus = isFocused && focusEvents !== '1' ? undefined : isFocused;
    return { hasFocus, inputAt: Number(activity) * SECOND };
  });
}
