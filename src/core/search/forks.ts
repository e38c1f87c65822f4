// A fork holds copies of its parent's records. A match among those is the parent's alone.
import { type LineageState, lineageOf, trace } from '../history/lineage.ts';
import type { EventPage } from '../session/conversation.ts';
import type { Candidate, Hit } from './candidate.ts';

/** The sessions that have matched so far, by what a fork has in common with its parent. */
export class Families {
  readonly #members = new Map<string, Set<Candidate>>();
  readonly #lineages = new Map<Candidate, ReturnType<typeof lineageIn>>();

  async add(session: Candidate, hits: Hit[]): Promise<void> {
    for (const tie of await tiesOf(session, hits)) {
      this.#members.set(tie, (this.#members.get(tie) ?? new Set()).add(session));
    }
  }

  /** Whether another of them has this very message, and a better claim to it. */
  async isInherited(session: Candidate, hit: Hit & { texts: string[] }): Promise<boolean> {
    if (!hit.recordId) return false;
    const ties = await tiesOf(session, [hit]);
    for (const other of new Set(ties.flatMap((tie) => [...(this.#members.get(tie) ?? [])]))) {
      if (other === session || !(await this.#precedes(other, session, hit.at))) continue;
      for await (const { id } of other.records({ texts: hit.texts }, other.main)) {
        if (id === hit.recordId) return true;
      }
    }
    return false;
  }

  /** As in history: one that doesn't mark the record as a copy, or else the first under way. */
  async #precedes(one: Candidate, other: Candidate, at: number): Promise<boolean> {
    const [a, b] = [await this.#lineageOf(one), await this.#lineageOf(other)];
    const isCopy = ({ copiedUntil = 0 }) => Number(copiedUntil >= at);
    const order = isCopy(a) - isCopy(b) || (a.ownFrom ?? 0) - (b.ownFrom ?? 0);
    return order ? order < 0 : one.key < other.key;
  }

  #lineageOf(session: Candidate) {
    const lineage = this.#lineages.get(session) ?? lineageIn(session);
    this.#lineages.set(session, lineage);
    return lineage;
  }
}

async function tiesOf(session: Candidate, hits: Hit[]): Promise<string[]> {
  const opening = await session.opening();
  const recordIds = [opening?.id, ...hits.map(({ recordId }) => recordId)];
  return [session.key, opening?.origin.forkedFrom, ...recordIds].flatMap((tie) => tie ?? []);
}

async function lineageIn({ main, key }: Candidate) {
  const state: LineageState = {};
  let page: EventPage | undefined;
  while (main && !page?.isLast && state.ownFrom === undefined) {
    page = await main.source
      .read(main.conversation, { cursor: page?.cursor })
      .catch(() => undefined);
    if (!page) break;
    for (const record of page.records) trace(state, record, key);
  }
  return lineageOf(state, true);
}
