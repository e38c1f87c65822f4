import { patched, patchFor } from '../core/marks/marking.ts';
import type { Session } from '../core/session/session.ts';
import { lockOpening } from '../store/locks.ts';
import { makePrivateFolder } from '../store/state-folder.ts';
import { run } from '../system/run.ts';
import { go } from '../system/terminal/go.ts';
import type { Invocation } from './invocation.ts';
import { Problem } from './problem.ts';
import { readFiles } from './read/board.ts';

/** Does what the hub's Open does. The files are read in turn, so two presses can't both find it closed. */
export async function openWithoutHub(session: Session, invocation: Invocation, canRun: boolean) {
  const { given, readOnly, stateDir } = invocation.settings;
  const inStateFolder = <Result>(work: () => Result) => {
    try {
      if (given.demo) return undefined;
      makePrivateFolder(stateDir);
      return work();
    } catch {
      // A full disk is no reason to keep the user from their session.
      return undefined;
    }
  };
  const lock = inStateFolder(() => lockOpening(stateDir));
  try {
    for (const extent of ['board', 'all'] as const) {
      const { resolvedSessions: sessions, marks } = await readFiles(invocation, extent);
      const resolved = sessions.find(({ id }) => id === session.id);
      if (!resolved) continue;
      const caller = { fromTerminal: true, canRun, callerPid: process.pid };
      const deps = { platform: process.platform, run, readOnly, sessions, ...caller };
      const opened = await go(resolved.snapshot.destination, {
        ...deps,
        windowName: session.title,
      });
      const read = patched(resolved.marks, patchFor({ action: 'read' }, session, Date.now()));
      if (resolved.unseen) inStateFolder(() => marks.save(new Map([[session.id, read]])));
      marks.close();
      return opened;
    }
    throw new Problem((words) => words.noSuchSession(session.id));
  } finally {
    lock?.release();
  }
}
