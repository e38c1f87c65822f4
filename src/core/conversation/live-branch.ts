// A rewind deletes nothing: the next record just names an earlier one as its parent.
import type { Conversation, Conversations, EventPage } from '../session/conversation.ts';
import type { EventRecord, PlacedRecord } from '../session/events.ts';

/** How far one reading goes, in the units of an offset. A rewind past more than this is not seen. */
export const REACH = 32 * 1024 * 1024;

export interface Source {
  conversations: Conversations;
  conversation: Conversation;
}

/** Only a `live` record is shown. One that is `aside`, such as a title or a subagent's, is on no branch. */
type Standing = 'live' | 'undone' | 'aside';

/** The records before an offset, newest first. Only rewinds made before that offset are known. */
export async function* recordsBefore(source: Source, end: number) {
  const isMain = /^(main|copy)$/.test(source.conversation.role);
  const rewinds = new Rewinds(source);
  let child: PlacedRecord | undefined;
  let undoneFrom = end;
  const standingOf = async (record: PlacedRecord): Promise<Standing> => {
    if (record.offset >= undoneFrom) return 'undone';
    if (record.kind !== 'conversation' || (record.sidechain && isMain)) return 'aside';
    if (child && mayBranch(child, record)) undoneFrom = await rewinds.undoneBy(child);
    if (record.offset >= undoneFrom) return 'undone';
    child = record;
    return 'live';
  };
  for await (const record of backward(source, end, true)) {
    yield { record, standing: await standingOf(record) };
  }
}

/** A stretch with no record, such as an endless line, is given as an unreadable one. */
async function* backward({ conversations, conversation }: Source, end: number, text: boolean) {
  let page: EventPage | undefined;
  while (!page?.isLast) {
    const options = { backward: true, cursor: page?.cursor, before: end, text };
    page = await conversations.read(conversation, options);
    if (page.restarted) return;
    yield* page.records.length > 0 ? page.records : [unreadableAt(page.cursor.offset)];
  }
}

function unreadableAt(offset: number): PlacedRecord {
  return { kind: 'unreadable', offset, at: 0, sidechain: false, origin: {}, events: [] };
}

const isTyped = ({ events }: EventRecord) =>
  events.some((event) => (event.kind === 'prompt' && !event.queued) || event.kind === 'command');

function mayBranch(child: EventRecord, before: EventRecord): boolean {
  if (child.parentId === undefined || child.parentId === before.id) return false;
  // A log in which nothing has a parent is a plain list.
  if (child.parentId === null) return isTyped(child) && Boolean(before.parentId);
  // Calls that run side by side each have their own result as a child.
  return !child.events.some(({ kind }) => /^(reply|result|progress)$/.test(kind));
}

class Rewinds {
  readonly #source: Source;
  /** The ids that a failed search met, so that a log with many lost parents is searched once. */
  #searched?: Set<string | null | undefined>;

  constructor(source: Source) {
    this.#source = source;
  }

  /** The offset from which the records before `child` were undone, or its own if none were. */
  async undoneBy({ parentId, offset }: PlacedRecord): Promise<number> {
    if (this.#searched && !this.#searched.has(parentId)) return offset;
    const met = new Set<string | undefined>();
    const typed: PlacedRecord[] = [];
    for await (const record of backward(this.#source, offset, false)) {
      // A reply can reach the file before its prompt, which is then no child of it.
      if (record.id === parentId)
        return typed.findLast(({ at }) => at >= record.at)?.offset ?? offset;
      if (isTyped(record) && !record.sidechain) typed.push(record);
      met.add(record.id);
      if (offset - record.offset > REACH) break;
      if (parentId === null && record.offset === 0) return 0;
    }
    this.#searched = met;
    return offset;
  }
}
