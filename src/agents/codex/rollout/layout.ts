// Where Codex keeps things. It calls a session a thread, and a thread's log a rollout.
import { basename, join, sep } from 'node:path';
import { listFolder, mayBeFolder } from '../../../system/files.ts';

const THREAD_ID = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}';
const ROLLOUT = new RegExp(`^rollout-(?:.*-)?(${THREAD_ID})(?:_[\\w-]+)?\\.jsonl(?:\\.zst)?$`);
const LOCK = new RegExp(`^(${THREAD_ID})\\.lock$`);
/** Year, month and day. */
const DEEPEST = 3;

export const placesIn = (dir: string) => ({
  sessions: join(dir, 'sessions'),
  archive: join(dir, 'archived_sessions'),
  locks: join(dir, 'thread-writer-locks'),
  names: join(dir, 'session_index.jsonl'),
  socket: join(dir, 'app-server-control', 'app-server-control.sock'),
});

export const sessionIdOf = (threadId: string) => `codex.${threadId}`;
export const threadIdOf = (sessionId: string) => sessionId.replace(/^codex\./, '');

export const idOfRollout = (path: string) => ROLLOUT.exec(basename(path))?.[1];
export const idOfLock = (name: string) => LOCK.exec(name)?.[1];
export const isCompressed = (path: string) => path.endsWith('.zst');
export const isArchived = (dir: string, path: string) =>
  path.startsWith(placesIn(dir).archive + sep);

/** When a thread or a turn began, if its id is a UUID of version 7. */
export const timeIn = (id = '') =>
  id[14] === '7' ? Number.parseInt(id.slice(0, 8) + id.slice(9, 13), 16) : undefined;

/** Each thread's rollout, and the folders that were looked in. */
export function findRollouts(dir: string) {
  const paths = new Map<string, string>();
  const folders: { path: string; isDay: boolean }[] = [];
  const visit = (folder: string, depth: number) => {
    folders.push({ path: folder, isDay: depth === DEEPEST });
    for (const entry of listFolder(folder)) {
      const [path, id] = [join(folder, entry.name), idOfRollout(entry.name)];
      // While a rollout is being compressed both files exist, and only the plain one is whole.
      if (id && !(isCompressed(path) && paths.has(id))) paths.set(id, path);
      if (!id && depth < DEEPEST && mayBeFolder(entry)) visit(path, depth + 1);
    }
  };
  const { archive, sessions } = placesIn(dir);
  visit(archive, 0);
  visit(sessions, 0);
  return { paths, folders };
}
