import { differences, readSameFolders } from '../../config/settings.ts';
import { boardOrder } from '../../core/board/order.ts';
import { withUnjoined } from '../../core/board/remote.ts';
import type { Board } from '../../core/session/session.ts';
import { refuseOtherSettings } from '../hub/other-hub.ts';
import { BRIEFLY, findHub } from '../hub/running-hub.ts';
import type { Invocation } from '../invocation.ts';
import type { Extent } from './files.ts';

export async function readBoard(invocation: Invocation, extent: Extent = 'board'): Promise<Board> {
  return withUnjoined(
    await boardAtHand(invocation, extent),
    invocation.settings.remotes,
    Date.now(),
  );
}

/** From the hub if it reads the same folders, else from the files through the same code. */
async function boardAtHand(invocation: Invocation, extent: Extent): Promise<Board> {
  const hub = await hubForSameFolders(invocation);
  const fromHub = await hub?.api.board().catch(() => undefined);
  if (fromHub && extent !== 'all') return fromHub;
  const { board } = await readFiles(invocation, extent);
  if (!fromHub) return board;
  // The hub keeps nothing of sessions that have left, and knows the others better than a cold read.
  const known = new Set(fromHub.sessions.map(({ id }) => id));
  const left = board.sessions.filter(({ id }) => !known.has(id));
  return { ...fromHub, sessions: [...fromHub.sessions, ...left].sort(boardOrder) };
}

export async function hubForSameFolders({ settings }: Invocation) {
  // A hub that hangs is no reason to show nothing.
  const hub = settings.given.demo
    ? undefined
    : await findHub(settings.stateDir, BRIEFLY).catch(() => undefined);
  if (!hub || !readSameFolders(settings, hub.settings)) return undefined;
  const ignored = differences(settings, hub.settings).filter(
    (name) => (name === 'port' || name === 'remote') && settings.layers.flags[name],
  );
  refuseOtherSettings(ignored, settings, hub);
  return hub;
}

export async function readFiles(invocation: Invocation, extent: Extent = 'board') {
  // Not loaded at all by a command that a hub answers.
  const { assembleFiles } = await import('./files.ts');
  return assembleFiles(invocation, extent);
}
