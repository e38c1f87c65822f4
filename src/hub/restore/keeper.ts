import { same } from '../../core/board/changes.ts';
import { Filtered } from '../../core/incremental/filtered.ts';
import type { ResolvedSession } from '../../core/session/resolve.ts';
import { SECOND } from '../../core/thresholds.ts';
import type { OpenSessions } from '../../store/open-sessions.ts';
import type { System } from '../../system/terminal/lineage.ts';
import { tmuxPlaceOf } from '../../system/terminal/tmux.ts';
import { windowsOn } from '../../system/tmux-windows.ts';
import type { LiveBoard } from '../board/live-board.ts';

/** tmux announces no renaming, so names are read again this often while anything goes on. */
const NAMES_GOOD_FOR = 20 * SECOND;

/**
 * Stores which sessions are open and in which tmux windows, since neither can be asked after a
 * crash. Without a `system` it runs no program. Returns what to call as the hub ends.
 */
export function keepOpenSessions(live: LiveBoard, store: OpenSessions, system?: System) {
  /** By process, its tmux server. Finding one is dear, and asking it again is not. */
  let sockets = new Map<number, Promise<string | undefined>>();
  let panes: { id: string; pid: number; pane: string }[] = [];
  let named = { panes, at: -Infinity };

  const save = (stoppedAt?: number) => {
    try {
      store.save(stoppedAt);
    } catch {
      // The disk is full or read-only, and the next change tries again.
    }
  };

  async function readNames(): Promise<void> {
    const isDue = performance.now() - named.at > NAMES_GOOD_FOR;
    if (!system || (!isDue && same(panes, named.panes))) return;
    named = { panes, at: performance.now() };
    const find = (pid: number) => tmuxPlaceOf(pid, system).then((place) => place?.socket);
    sockets = new Map(panes.map(({ pid }) => [pid, sockets.get(pid) ?? find(pid)]));
    const servers = new Map<string, ReturnType<typeof windowsOn>>();
    for (const { id, pid, pane } of panes) {
      const socket = await sockets.get(pid);
      if (!socket) continue;
      servers.set(socket, servers.get(socket) ?? windowsOn(socket, system.run));
      const tmux = (await servers.get(socket))?.get(pane);
      if (tmux) store.update(id, { tmux });
    }
    save();
  }

  live.openSessions = store;
  const running = new Filtered<ResolvedSession>((session) => session.live);
  const look = () => void readNames().catch(console.error);
  live.events.on('poll', look).on('rebuild', (sessions) => {
    panes = running
      .of(sessions)
      .flatMap(paneOf)
      .sort((a, b) => a.pid - b.pid);
    save();
    look();
  });
  return () => save(Date.now());
}

function paneOf({ id, prompted, snapshot: { destination } }: ResolvedSession) {
  if (destination.kind !== 'terminal' || !destination.pane || !prompted) return [];
  return { id, pid: destination.pid, pane: destination.pane };
}
