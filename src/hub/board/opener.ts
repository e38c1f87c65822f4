import { isSession } from '../../core/board/pane-view.ts';
import type { Destination, OpenResult, RunHere } from '../../core/session/destination.ts';
import type { ResolvedSession } from '../../core/session/resolve.ts';
import type { ParsedBody } from '../../protocol/routes.ts';
import { run } from '../../system/run.ts';
import { go } from '../../system/terminal/go.ts';
import type { LiveBoard } from './live-board.ts';

/** `name` is what a new window is called. */
export type Open = (
  destination: Destination,
  name: string,
  caller: ParsedBody<'open'>,
) => Promise<OpenResult | RunHere>;

export function openerOf(live: LiveBoard, readOnly: boolean): Open {
  let sessions: ResolvedSession[] = [];
  live.events.on('rebuild', (all) => (sessions = all));
  return async (destination, name, { fromTerminal, canRun, noWindow, from, pid }) => {
    const asker = from && live.latest.sessions.find((row) => isSession(row, from));
    const callerPid =
      pid ?? sessions.find(({ id }) => asker && id === asker.id)?.snapshot.process?.pid;
    // A caller that can run the command and names no process, as the bridge does, wants it for itself.
    const windowName = noWindow || (canRun && !pid) ? undefined : name;
    const system = { platform: process.platform, run };
    return go(destination, {
      ...system,
      readOnly,
      fromTerminal,
      canRun,
      callerPid,
      windowName,
      sessions,
    });
  };
}
