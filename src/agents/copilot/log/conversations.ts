import { dirname, sep } from 'node:path';
import type { Conversation, Conversations } from '../../../core/session/conversation.ts';
import { statOf } from '../../../system/files.ts';
import { withWholeFile } from '../../../system/json-lines/open-file.ts';
import { readPage } from '../../../system/json-lines/pages.ts';
import { parseObject } from '../../../system/json-lines/parse.ts';
import { idsIn, isId, logOf, ownIdOf, sessionIdOf, sessionsIn } from '../layout.ts';
import { readWorkspace } from '../workspace.ts';
import { decode } from './records.ts';

/** A subagent's records are in its session's log. */
export function conversationsIn(dir: string): Conversations {
  function describe(id: string): Conversation | undefined {
    const [path, sessionId] = [logOf(dir, id), sessionIdOf(id)];
    const stat = statOf(path);
    if (!stat?.isFile()) return undefined;
    const writtenAt = Math.floor(stat.mtimeMs);
    return { path, name: sessionId, sessionId, role: 'main', size: stat.size, writtenAt };
  }

  return {
    roots: () => [sessionsIn(dir) + sep],
    list: async (writtenSince) =>
      idsIn(dir)
        .flatMap((id) => describe(id) ?? [])
        .filter(({ writtenAt }) => writtenAt >= writtenSince),
    async of(sessionId, subagentId) {
      const id = ownIdOf(sessionId);
      return id && isId(id) && !subagentId ? describe(id) : undefined;
    },
    async read({ path }, options = {}) {
      const page = withWholeFile(path, (read, size) =>
        readPage(read, size, options, (bytes, offset) => {
          const line = parseObject(bytes);
          return line && decode(line, offset, options.text);
        }),
      );
      const first = page.records.find(({ offset }) => offset === 0);
      const title = first && readWorkspace(dirname(path))?.name;
      if (title) first.events.push({ kind: 'title', by: 'autoTitle', title });
      return page;
    },
  };
}
