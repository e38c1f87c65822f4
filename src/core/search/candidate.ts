// One session, as a search reads it.
import { lastName, printable } from '../redact/clean.ts';
import type { Conversation, Conversations, EventPage, Sought } from '../session/conversation.ts';
import type { EventRecord, PlacedRecord } from '../session/events.ts';
import { shortId } from '../session/title.ts';
import { holds, labelsOf, type Passage, passagesOf } from './passages.ts';
import type { Term } from './query.ts';

/** What the board, the marks or history say of a session, beside its conversation. */
export interface Known {
  /** Its id on the board, where that is not its conversation's. */
  id?: string;
  alias?: string;
  /** As in a snapshot. It outranks a title that the agent made up. */
  outsideTitle?: string;
  title?: string;
  project?: string;
  branch?: string;
  at?: number;
}

export interface Hit extends Passage {
  at: number;
  recordId?: string;
  /** Absent in a copy of the conversation, which can't be opened. */
  position?: number;
  subagent?: string;
}

export interface Surroundings {
  projectOf(cwd: string): Promise<string>;
  onUnreadable(conversation: Conversation): void;
}

export class Candidate {
  /** The id of its conversation. */
  readonly key: string;
  readonly known: Known;
  /** Its own and its subagents'. None is left of a session that only history remembers. */
  readonly parts: { source: Conversations; conversation: Conversation }[] = [];
  /** Nothing in it is later than this. */
  writtenAt: number;
  readonly #around: Surroundings;
  #opening?: Promise<EventRecord | undefined>;

  constructor(key: string, known: Known, around: Surroundings) {
    this.key = key;
    this.known = known;
    this.writtenAt = known.at ?? 0;
    this.#around = around;
  }

  add(source: Conversations, conversation: Conversation): void {
    this.writtenAt = Math.max(this.parts.length > 0 ? this.writtenAt : 0, conversation.writtenAt);
    this.parts.push({ source, conversation });
  }

  get main() {
    return this.parts.find(({ conversation }) => conversation.role === 'main');
  }

  /** Its first record, which says where it started and whether it is a fork. */
  opening(): Promise<EventRecord | undefined> {
    const part = this.main ?? this.parts[0];
    this.#opening ??= Promise.resolve(part && openingOf(part.source, part.conversation));
    return this.#opening;
  }

  async project(): Promise<string> {
    if (this.known.project) return this.known.project;
    const cwd = (await this.opening())?.origin.cwd;
    return cwd ? this.#around.projectOf(cwd) : '';
  }

  /** As the board would title it. */
  async title(): Promise<string> {
    const { alias, outsideTitle, title } = this.known;
    if (alias) return alias;
    const own: Record<string, string | undefined> = {};
    for await (const { events } of this.records('titles', this.main)) {
      for (const event of events) if (event.kind === 'title') own[event.by] ??= event.title;
      if (own.userTitle) break;
    }
    const given = own.userTitle ?? outsideTitle ?? own.autoTitle ?? title;
    if (given) return given;
    const folder = printable(lastName((await this.opening())?.origin.cwd ?? ''));
    return [folder || shortId(this.key), own.branchSuffix].filter(Boolean).join(' ');
  }

  /** The last message that has a term, or else a label that does, such as the title. */
  async find(term: Term): Promise<Hit | string | undefined> {
    const labelAmong = (labels: (string | undefined)[]) =>
      labels.find((text) => text && holds({ text }, term));
    const { alias, outsideTitle, title, project, branch } = this.known;
    let label = labelAmong([alias, outsideTitle, title, project, branch]);
    let last: Hit | undefined;
    for (const part of this.parts) {
      for await (const record of this.records({ texts: term.forms }, part)) {
        const hit = hitIn(record, part.conversation, [term]);
        if (hit && hit.at >= (last?.at ?? 0)) last = hit;
        if (hit) break;
        label ??= labelAmong(labelsOf(record));
        if (!label && labelAmong([record.origin.cwd])) label = labelAmong([await this.project()]);
      }
    }
    return last ?? label;
  }

  /** When it last said anything. */
  async activeAt(): Promise<number> {
    for await (const { at } of this.records({ texts: [''] }, this.main)) if (at > 0) return at;
    return this.writtenAt;
  }

  /** Newest first. An agent with no quick way to sift its conversations gives every record. */
  async *records(sought: Sought, part?: Candidate['parts'][number]): AsyncGenerator<PlacedRecord> {
    if (!part) return;
    const { source, conversation } = part;
    try {
      if (source.sift) return yield* source.sift(conversation, sought);
      for (let page: EventPage | undefined; !page?.isLast; ) {
        page = await source.read(conversation, {
          cursor: page?.cursor,
          backward: true,
          text: true,
        });
        yield* page.records;
      }
    } catch {
      this.#around.onUnreadable(conversation);
    }
  }
}

export function hitIn(record: PlacedRecord, conversation: Conversation, terms: Term[]) {
  const passage = passagesOf(record).findLast((one) => terms.some((term) => holds(one, term)));
  if (!passage) return undefined;
  const hit: Hit = { ...passage, at: record.at || conversation.writtenAt, recordId: record.id };
  const { role, subagentId: subagent } = conversation;
  return role === 'copy' ? hit : { ...hit, position: record.offset, subagent };
}

export async function openingOf(source: Conversations, conversation: Conversation) {
  try {
    const records =
      source.sift?.(conversation, 'opening') ?? (await source.read(conversation)).records;
    for (const record of records) if (record.origin.cwd) return record;
  } catch {
    // It is counted as unreadable when it is searched.
  }
  return undefined;
}
