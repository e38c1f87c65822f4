import { sep } from 'node:path';
import type { Conversation, Conversations } from '../../../core/session/conversation.ts';
import { statOf } from '../../../system/files.ts';
import type { ReadBytes } from '../../../system/json-lines/open-file.ts';
import { type DecodeLine, readPage } from '../../../system/json-lines/pages.ts';
import { parseObject } from '../../../system/json-lines/parse.ts';
import { withRollout } from './file.ts';
import { type Head, readHead } from './head.ts';
import { findRollouts, idOfRollout, placesIn, sessionIdOf, threadIdOf } from './layout.ts';
import { ThreadNames } from './names.ts';
import { decode } from './records.ts';

const DEEPEST_SUBAGENT = 16;

/** What the board knows of where rollouts are. */
interface Known {
  pathOf(threadId: string): string | undefined;
  subagentsOf(threadId: string): string[];
}

export function conversationsIn(dir: string, known: Known): Conversations {
  const names = new ThreadNames(placesIn(dir).names);
  /** The last one read, since finding the end of a long copy is too slow to do for each page. */
  let last: { path: string; head: Head } | undefined;

  function headOf(path: string, read: ReadBytes, size: number): Head | undefined {
    if (last?.path === path && last.head.ownFrom > 0 && last.head.ownFrom < size) return last.head;
    const head = readHead(idOfRollout(path) ?? '', read, size);
    last = head && { path, head };
    return head;
  }

  function find(threadId: string): Conversation | undefined {
    const path = known.pathOf(threadId);
    const found = path && describe(threadId, path, known.pathOf);
    return found ? { ...found, size: withRollout(path, (_, size) => size) } : undefined;
  }

  return {
    roots: () => [dir + sep],
    async list(writtenSince) {
      const { paths } = findRollouts(dir);
      return [...paths]
        .flatMap(([id, path]) => describe(id, path, (other) => paths.get(other)) ?? [])
        .filter(({ writtenAt }) => writtenAt >= writtenSince);
    },
    async of(sessionId, subagentId) {
      const found = find(subagentId ?? threadIdOf(sessionId));
      return found?.sessionId === sessionId ? found : undefined;
    },
    subagentsOf: async (sessionId) =>
      known.subagentsOf(threadIdOf(sessionId)).flatMap((id) => find(id) ?? []),
    read: async ({ path }, options = {}) =>
      withRollout(path, (read, size) => {
        const head = headOf(path, read, size);
        const decodeLine: DecodeLine = (bytes, offset) => {
          const line = head && parseObject(bytes);
          const record = line && decode(line, offset, head, options.text);
          const title = record && offset === 0 && names.refresh().of(head.id);
          if (title) record.events.push({ kind: 'title', by: 'autoTitle', title });
          return record;
        };
        return readPage(read, size, options, decodeLine);
      }),
  };
}

/** Whose it is takes a read, so that waits until it is asked. Most that are listed have not changed. */
function describe(id: string, path: string, pathOf: Known['pathOf']): Conversation | undefined {
  const stat = statOf(path);
  if (!stat?.isFile()) return undefined;
  let owner: ReturnType<typeof ownerOf> | undefined;
  const owned = () => (owner ??= ownerOf(id, pathOf));
  return {
    path,
    name: sessionIdOf(id),
    size: stat.size,
    writtenAt: Math.floor(stat.mtimeMs),
    get sessionId() {
      return sessionIdOf(owned().id);
    },
    get role() {
      return owned().role;
    },
    get subagentId() {
      return owned().role === 'subagent' ? id : undefined;
    },
  };
}

/** The thread at the top of a subagent's line of parents. */
function ownerOf(own: string, pathOf: Known['pathOf']) {
  let [id, role]: [string, Conversation['role']] = [own, 'main'];
  for (let depth = 0; depth < DEEPEST_SUBAGENT; depth += 1) {
    const head = tryHead(id, pathOf(id));
    if (!head?.isSubagent) break;
    if (!head.parentId) return { id, role: 'internal' as const };
    [id, role] = [head.parentId, 'subagent'];
  }
  return { id, role };
}

function tryHead(id: string, path: string | undefined): Head | undefined {
  try {
    return path ? withRollout(path, (read, size) => readHead(id, read, size)) : undefined;
  } catch {
    return undefined;
  }
}
