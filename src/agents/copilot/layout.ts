// Where Copilot CLI keeps things: a folder for each session, named by its id.
import { join } from 'node:path';
import { listFolder, mayBeFolder } from '../../system/files.ts';

const PREFIX = 'copilot.';
export const LOG = 'events.jsonl';

export const sessionsIn = (dir: string) => join(dir, 'session-state');
export const logOf = (dir: string, id: string) => join(sessionsIn(dir), id, LOG);
/** Lists the sessions that are open, and those that were when their process was killed. */
export const openListIn = (dir: string) => join(dir, 'open-sessions-state.json');

export const isId = (name: string) => /^\w[\w-]{0,99}$/.test(name);

export const idsIn = (dir: string) =>
  listFolder(sessionsIn(dir)).flatMap((entry) =>
    mayBeFolder(entry) && isId(entry.name) ? entry.name : [],
  );

export const sessionIdOf = (id: string) => PREFIX + id;
export const ownIdOf = (sessionId: string) =>
  sessionId.startsWith(PREFIX) ? sessionId.slice(PREFIX.length) : undefined;
