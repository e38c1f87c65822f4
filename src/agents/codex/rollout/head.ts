// What the start of a rollout says of all the rest.
import { printable } from '../../../core/redact/clean.ts';
import { LONGEST_PATH } from '../../../core/session/project.ts';
import { SHORT_LINE } from '../../../system/json-lines/abridge.ts';
import { amount, type Json, object, text } from '../../../system/json-lines/json.ts';
import type { ReadBytes } from '../../../system/json-lines/open-file.ts';
import { parseObject } from '../../../system/json-lines/parse.ts';
import { timeIn } from './layout.ts';

/** A copy is written in one go, so a longer pause than this, in ms, comes after it. */
const LONGEST_PAUSE_IN_A_COPY = 500;
const FIRST_READ = 32 * 1024;

export interface Head {
  id: string;
  createdAt: number;
  cwd?: string;
  branch?: string;
  version?: string;
  /** The client that began it. Its `source` can't tell, since that is `vscode` on the daemon. */
  originator?: string;
  isSubagent: boolean;
  /** The thread that started this subagent. Codex's own helpers may name none. */
  parentId?: string;
  forkedFrom?: string;
  /** The records before this offset are a copy of another thread's. Infinite until one is not. */
  ownFrom: number;
  /** The last token total in that copy, which the thread may go on to repeat. */
  inheritedTotal?: number;
}

export const dateOf = ({ timestamp }: Json) => Math.max(0, Date.parse(text(timestamp) ?? '') || 0);

/** `id` is the one in the file's name. Undefined until the first line is whole. */
export function readHead(id: string, read: ReadBytes, size: number): Head | undefined {
  const lines = linesOf(read, size);
  const { value: first } = lines.next();
  if (!first) return undefined;
  const meta = first.record.type === 'session_meta' ? object(first.record.payload) : {};
  const { subagent } = object(meta.source);
  const spawner = meta.parent_thread_id ?? object(object(subagent).thread_spawn).parent_thread_id;
  const parentId = spawner && meta.session_id !== meta.id ? (meta.session_id ?? spawner) : spawner;
  const head: Head = {
    id,
    createdAt: dateOf(meta) || dateOf(first.record),
    cwd: pathIn(meta.cwd),
    branch: labelOf(object(meta.git).branch),
    version: labelOf(meta.cli_version),
    originator: meta.source === 'exec' ? 'codex_exec' : text(meta.originator),
    isSubagent: Boolean(subagent ?? spawner),
    parentId: labelOf(parentId),
    forkedFrom: labelOf(meta.forked_from_id),
    ownFrom: 0,
  };
  // With a `history_base` it points into the other's file instead.
  const mayCopy = (head.forkedFrom || head.parentId) && !meta.history_base;
  return mayCopy ? { ...head, ...findOwn(head, first.record, lines) } : head;
}

/** A copy is dated anew, and only later versions say where it ends. */
function findOwn({ createdAt }: Head, first: Json, lines: Iterable<Line>) {
  const firstOwn = amount(object(first.payload).subagent_history_start_ordinal);
  let lastAt = dateOf(first);
  let inheritedTotal: number | undefined;
  for (const { record, offset } of lines) {
    const payload = object(record.payload);
    const isOwn =
      firstOwn === undefined
        ? dateOf(record) - lastAt > LONGEST_PAUSE_IN_A_COPY ||
          (timeIn(text(payload.turn_id)) ?? 0) >= createdAt
        : (amount(record.ordinal) ?? 0) >= firstOwn;
    if (isOwn) return { ownFrom: offset, inheritedTotal };
    lastAt = Math.max(lastAt, dateOf(record));
    inheritedTotal = totalIn(payload) ?? inheritedTotal;
  }
  return { ownFrom: Number.POSITIVE_INFINITY };
}

/** The thread's running total in a `token_count`. */
export function totalIn({ info }: Json): number | undefined {
  const total = object(object(info).total_token_usage);
  return (amount(total.input_tokens) ?? 0) + (amount(total.output_tokens) ?? 0) || undefined;
}

export const pathIn = (value: unknown) =>
  (text(value)?.length ?? 0) <= LONGEST_PATH ? text(value) : undefined;

export const labelOf = (value: unknown) => printable(text(value) ?? '') || undefined;

interface Line {
  record: Json;
  offset: number;
}

/** Reads no more than it must, since most callers want one line of many files. */
function* linesOf(read: ReadBytes, size: number): Generator<Line, undefined> {
  for (let [offset, length] = [0, FIRST_READ]; offset < size; length = SHORT_LINE) {
    const bytes = read(offset, offset + length);
    const isLast = offset + length >= size;
    let start = 0;
    while (start < bytes.length) {
      const end = bytes.indexOf('\n', start);
      if (end < 0 && !isLast) break;
      const record = parseObject(bytes.subarray(start, end < 0 ? undefined : end));
      if (record) yield { record, offset: offset + start };
      start = end < 0 ? bytes.length : end + 1;
    }
    offset += start || (length === SHORT_LINE ? length : 0);
  }
}
