// One session's conversation in the inbox: what has been read of it, and which part is on the screen.
import { type Opening, Reading } from '../../client/reading.ts';
import { type Entry, isFolding } from '../../core/conversation/messages.ts';
import { agentName } from '../../core/session/agent.ts';
import type { Session } from '../../core/session/session.ts';
import { conversation as en } from '../../text/en/conversation.ts';
import { conversation as ja } from '../../text/ja/conversation.ts';
import { clockTime } from '../../text/phrases.ts';
import type { Inbox } from '../inbox.ts';
import { accent, dim, inverse, plain, wrap } from '../style.ts';
import { allLinesOf, type Look, leadOf, linesOf } from './lines.ts';

/** Lines kept above the message that it is opened at. */
const LEAD_IN = 3;
const INVERSE = '\x1b[7m';

export class Log {
  readonly #inbox: Inbox;
  readonly #reading: Reading;
  readonly #subagents = new Map<string, Reading>();
  /** The calls that the user has opened or folded, by key. */
  readonly #chosen = new Map<string, boolean>();
  #session: Session;
  readonly #opening: Opening;
  #opensAll = false;
  #drawn = new WeakMap<Entry, string[]>();
  #width = 0;
  /** The line at the top, counted from an entry, so it stays as pages are added. Absent at the end. */
  #top?: { key?: string; line: number };
  /** The position to scroll to, once its page has come. */
  #wanted?: number;
  /** The entry of each line on the screen. */
  #shown: (Entry | undefined)[] = [];

  constructor(inbox: Inbox, session: Session, opening: Opening, unasked: boolean) {
    this.#inbox = inbox;
    this.#session = session;
    this.#opening = opening;
    this.#reading = new Reading(inbox.hub.api, { id: session.id, subagent: opening.subagent }, () =>
      inbox.screen.draw(),
    );
    this.follow(session);
    this.goTo(opening.from, unasked);
  }

  follow(session: Session): void {
    this.#session = session;
    for (const reading of [this.#reading, ...this.#subagents.values()]) reading.follow(session);
  }

  close(): void {
    for (const reading of [this.#reading, ...this.#subagents.values()]) reading.close();
  }

  /** To a position, or to the end. */
  async goTo(position?: number, unasked = true): Promise<void> {
    await this.#reading.open(position, unasked);
    [this.#top, this.#wanted] = [undefined, position];
    if (position === this.#opening.from && this.#reading.lacks(position)) {
      this.#inbox.say(this.#look(this.#width).words.matchLeftOut);
    }
    this.#inbox.screen.draw();
  }

  scrollBy(lines: number): void {
    this.#top = { ...this.#top, line: (this.#top?.line ?? 0) + lines };
  }

  scrollByPages(pages: number): void {
    this.scrollBy(pages * Math.max(1, this.#shown.length - 2));
  }

  toggleAll(): void {
    this.#opensAll = !this.#opensAll;
    this.#chosen.clear();
    this.#drawn = new WeakMap();
  }

  /** Opens or folds the call on a line of the screen. */
  toggleAt(y: number): void {
    const entry = this.#shown[y];
    if (!entry || !isFolding(entry)) return;
    const isOpen = this.#drawn.get(entry)?.[0]?.includes('▾');
    this.#chosen.set(entry.key, !isOpen);
    this.#drawn.delete(entry);
    // Counted from the call, which then stays under the pointer.
    this.#top = { key: entry.key, line: -this.#shown.indexOf(entry) };
  }

  render(width: number, height: number): string[] {
    const reading = this.#reading;
    const { entries = [], failure, hasEarlier, hasLater } = reading;
    const look = this.#look(width);
    const { words } = look;
    const note = (text: string | false) => (text ? ['', ...wrap(text, width).map(dim)] : []);
    const opening = hasEarlier || !reading.entries ? words.reading : words.empty;
    const lines = note(
      reading.isPartial ? words.partial : !failure && (hasEarlier || !entries[0]) && opening,
    );
    const owners: (Entry | undefined)[] = [];
    const starts = new Map<string | undefined, number>();
    this.#seek(entries, look);
    for (const [index, entry] of entries.entries()) {
      lines.push(...leadOf(entry, entries[index - 1], look));
      starts.set(entry.key, lines.length);
      const drawn = this.#drawn.get(entry) ?? linesOf(entry, look);
      this.#drawn.set(entry, drawn);
      for (const line of drawn) owners[lines.push(line) - 1] = entry;
    }
    if (failure) lines.push('', ...wrap(this.#inbox.commands.explain(failure), width).map(accent));
    else lines.push(...note(hasLater && words.reading));

    const last = Math.max(0, lines.length - height);
    const from = (starts.get(this.#top?.key) ?? last) + (this.#top?.line ?? 0);
    const top = Math.max(0, Math.min(from, last));
    const [key, start = 0] =
      [...starts].find(([, start]) => start >= top) ?? [...starts].at(-1) ?? [];
    this.#top = top < last || hasLater ? { key, line: top - start } : undefined;
    this.#shown = Array.from({ length: height }, (_, y) => owners[top + y]);
    if (!failure && hasEarlier && top < height) reading.readEarlier();
    if (!failure && hasLater && last - top < height) reading.readLater();
    return lines.slice(top, top + height);
  }

  /** Scrolls to the wanted entry, or to the first marked word in it, which a call is opened to show. */
  #seek(entries: Entry[], look: Look): void {
    const wanted = this.#wanted ?? Infinity;
    const entry = entries.find(({ position }) => position >= wanted);
    this.#wanted = undefined;
    if (!entry) return;
    if (this.#opening.mark && wanted > 0) this.#chosen.set(entry.key, true);
    this.#drawn.delete(entry);
    const marked =
      wanted > 0 ? linesOf(entry, look).findIndex((line) => line.includes(INVERSE)) : 0;
    this.#top = { key: entry.key, line: Math.max(0, marked) - LEAD_IN };
  }

  #look(width: number): Look {
    const { words } = this.#inbox;
    const { mark, subagent } = this.#opening;
    if (width !== this.#width) [this.#width, this.#drawn] = [width, new WeakMap()];
    const marked = (piece: string, index: number) => (index % 2 ? inverse(piece) : piece);
    const own = words.locale.startsWith('ja') ? ja : en;
    return {
      words: own,
      speakers: (subagent ? own.speakersInSubagent : own.speakers)(agentName(this.#session.agent)),
      width,
      cwd: this.#session.cwd,
      time: (at) => clockTime(words, at, Date.now()),
      ink: mark ? (text) => mark(text).map(marked).join('') : plain,
      isOpen: ({ key }) => this.#chosen.get(key) ?? (this.#opensAll || undefined),
      subagentLines: (id, look) => this.#subagentLines(id, look),
    };
  }

  /** Its calls stay folded, so that opening all of them doesn't open a tree. */
  #subagentLines(subagent: string, look: Look): string[] | undefined {
    const reading = this.#subagents.get(subagent) ?? this.#readSubagent(subagent);
    if (reading.hasEarlier && !reading.failure) reading.readEarlier();
    if (!reading.entries?.length) return undefined;
    const speakers = look.words.speakersInSubagent(agentName(this.#session.agent));
    return allLinesOf(reading.entries, { ...look, speakers, isOpen: () => undefined }).slice(1);
  }

  #readSubagent(subagent: string): Reading {
    const { hub, screen } = this.#inbox;
    const reading = new Reading(hub.api, { id: this.#session.id, subagent }, () => {
      for (const entry of this.#reading.entries ?? []) {
        if (entry.subagentId === subagent) this.#drawn.delete(entry);
      }
      screen.draw();
    });
    this.#subagents.set(subagent, reading);
    reading.open(undefined, true);
    return reading;
  }
}
