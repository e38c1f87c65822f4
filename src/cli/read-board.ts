import { join } from 'node:path';
import { boardOrder } from '../core/order.ts';
import { withUnjoined } from '../core/remote.ts';
import type { Board } from '../core/session.ts';
import { findPlaces } from '../sources/places.ts';
import { helperFor } from '../sources/transcript/helper.ts';
import type { Invocation } from './invocation.ts';
import { refuseOtherSettings } from './other-hub.ts';
import { findHub } from './running-hub.ts';
import { differences, readSameFolders } from './settings.ts';

export async function readBoard(invocation: Invocation, all = false): Promise<Board> {
  return withUnjoined(await boardAtHand(invocation, all), invocation.settings.remotes, Date.now());
}

/** From the hub if it reads the same folders, else from the files through the same code. */
async function boardAtHand(invocation: Invocation, all: boolean): Promise<Board> {
  const hub = await hubForSameFolders(invocation);
  const fromHub = await hub?.api.board().catch(() => undefined);
  if (fromHub && !all) return fromHub;
  const { board } = await readFiles(invocation, all);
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
    : await findHub(settings.stateDir).catch(() => undefined);
  if (!hub || !readSameFolders(settings, hub.settings)) return undefined;
  const ignored = differences(settings, hub.settings).filter(
    (name) => (name === 'port' || name === 'remote') && settings.layers.flags[name],
  );
  refuseOtherSettings(ignored, settings, hub);
  return hub;
}

export async function readFiles(invocation: Invocation, all = false) {
  const { settings, distDir } = invocation;
  const roots = settings.given.demo ? [] : findPlaces(settings.where).transcriptRoots;
  const helper = helperFor(roots, join(distDir, 'helper-thread.js'));
  // Loaded while the helper starts, and not at all by a command that a hub answers.
  const { assembleFiles } = await import('./assemble-files.ts');
  return assembleFiles(invocation, all, helper);
}
