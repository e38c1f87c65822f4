import { statSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { printable } from '../../../core/redact/clean.ts';
import type {
  Conversation,
  Conversations,
  EventPage,
  PageOptions,
} from '../../../core/session/conversation.ts';
import type { EventRecord, PlacedRecord } from '../../../core/session/events.ts';
import { statOf } from '../../../system/files.ts';
import { cursorAt, isRewritten } from '../../../system/json-lines/cursor.ts';
import { readForward } from '../../../system/json-lines/forward.ts';
import { linesBackward } from '../../../system/json-lines/lines.ts';
import { ENDING, withFile } from '../../../system/json-lines/open-file.ts';
import type { SourceConfig } from '../../source-config.ts';
import { findPlaces } from '../files/places.ts';
import {
  AGENT_FILE,
  EXTENSION,
  everyTranscriptIn,
  INTERNAL_AGENT,
  idOf,
  sessionIdOf,
  subagentsIn,
  transcriptsIn,
} from './layout.ts';
import { outlineOfResult } from './outline.ts';
import { decode, parseLine } from './records.ts';
import { sift } from './sift.ts';

/** A backward page ends in the middle of a line that is longer than this. */
const LONGEST_PAGE = 32 * 1024 * 1024;

/** Claude Code's transcripts. `pathOf` gives that of a session on the board. */
export function conversationsIn(
  where: SourceConfig,
  pathOf: (sessionId: string) => string | undefined,
): Conversations {
  const dirs = () => findPlaces(where).transcriptRoots.map(({ dir }) => dir);
  return {
    roots: () => dirs().map((dir) => dir + sep),
    async list(writtenSince) {
      return dirs()
        .flatMap(everyTranscriptIn)
        .flatMap(({ path, sessionDir }) => {
          const stat = statOf(path);
          return stat?.isFile() && stat.mtimeMs >= writtenSince
            ? describe(path, stat, sessionDir)
            : [];
        });
    },
    async of(sessionId, subagentId) {
      const own = pathOf(sessionId);
      const path = own && subagentId ? subagentPath(own, subagentId) : own;
      return path ? describe(path, statSync(path)) : undefined;
    },
    async subagentsOf(sessionId) {
      const dir = pathOf(sessionId)?.slice(0, -EXTENSION.length);
      return (dir ? subagentsIn(dir).transcripts : []).flatMap((path) => {
        const stat = statOf(path);
        return stat?.isFile() ? describe(path, stat, dir) : [];
      });
    },
    read: async ({ path }, options = {}) =>
      (options.backward ? pageBackward : pageForward)(path, options),
    sift,
  };
}

/** Old versions keep a subagent's file beside its session's. */
function subagentPath(transcript: string, id: string): string | undefined {
  const name = `agent-${id}${EXTENSION}`;
  const { transcripts } = subagentsIn(transcript.slice(0, -EXTENSION.length));
  return [...transcripts, ...transcriptsIn(dirname(transcript))].find(
    (path) => basename(path) === name,
  );
}

function describe(
  path: string,
  stat: { size: number; mtimeMs: number },
  sessionDir?: string,
): Conversation {
  const file = {
    path,
    name: printable(idOf(path)),
    size: stat.size,
    writtenAt: Math.floor(stat.mtimeMs),
  };
  if (AGENT_FILE.test(basename(path))) {
    // Old versions keep a subagent's file beside its session's, and only its records name that.
    const sessionId = sessionDir && printable(sessionIdOf(sessionDir + EXTENSION));
    return {
      ...file,
      sessionId,
      subagentId: file.name.slice('agent-'.length),
      role: INTERNAL_AGENT.test(basename(path)) ? 'internal' : 'subagent',
    };
  }
  const id = sessionIdOf(path);
  const isCopy = id !== idOf(path) && statOf(join(dirname(path), id + EXTENSION));
  return { ...file, sessionId: printable(id), role: isCopy ? 'copy' : 'main' };
}

const placed = (record: EventRecord, offset: number) => Object.assign(record, { offset });

function pageForward(path: string, { cursor, text }: PageOptions): EventPage {
  const records: PlacedRecord[] = [];
  const page = readForward(path, cursor, (bytes, isEnded, offset) => {
    const json = (bytes && isEnded && !text && outlineOfResult(bytes)) || parseLine(bytes);
    if (json) records.push(placed(decode(json, text), offset));
    return json !== undefined;
  });
  return { records, ...page };
}

function pageBackward(path: string, { cursor, before, text }: PageOptions): EventPage {
  const { size } = statSync(path);
  return withFile(path, size, (read) => {
    const restarted = cursor !== undefined && isRewritten(read, size, cursor);
    const end = cursor && !restarted ? cursor.offset : Math.min(size, before ?? size);
    const records: PlacedRecord[] = [];
    let offset = end;
    for (const { start, bytes } of linesBackward(read, Math.max(0, end - LONGEST_PAGE), end)) {
      const json = parseLine(bytes);
      if (json) records.push(placed(decode(json, text), start));
      offset = start;
      if (end - start >= ENDING) break;
    }
    return { records, cursor: cursorAt(read, offset), isLast: offset === 0, restarted };
  });
}
