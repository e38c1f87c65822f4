// Finds where some folded texts may be in JSON's raw bytes. It misses no spelling, and may find more.
// A regular expression with every spelling is ten times slower, and needs the bytes made a string.
import { spellingsAt } from './spellings.ts';

/** Only this many bytes from a text's start are looked at: a bit for each pair of them. */
const LONGEST = 17;
/** White space may be any, and loose marks may be in any order. */
const UNSPELLABLE = /\P{M}?\p{M}+|\s/u;

export class Needle {
  /** For each pair of bytes, a bit for each offset at which some spelling has it. */
  readonly #offsets = new Uint16Array(0x10000);
  /** How many pairs even the shortest spelling has. */
  #pairs = LONGEST - 1;

  constructor(texts: string[]) {
    for (const text of texts) {
      this.#add(text.split(UNSPELLABLE).reduce((a, b) => (b.length > a.length ? b : a)));
    }
  }

  /** An offset at or after `from` where a spelling may start, or -1. No line has an earlier one. */
  indexIn(bytes: Buffer, from: number): number {
    const offsets = this.#offsets;
    const pairs = this.#pairs;
    const last = bytes.length - 1;
    // Any spelling covers one of these pairs, so the bytes between them are rarely read.
    for (let at = from + pairs - 1; at < last; at += pairs) {
      const fits = offsets[((bytes[at] as number) << 8) | (bytes[at + 1] as number)] as number;
      if (fits === 0) continue;
      for (let offset = pairs - 1; offset >= 0; offset -= 1) {
        if ((fits >> offset) & 1 && this.#startsAt(bytes, at - offset)) return at - offset;
      }
    }
    return -1;
  }

  #startsAt(bytes: Buffer, start: number): boolean {
    if (start + this.#pairs >= bytes.length) return false;
    for (let offset = 0; offset < this.#pairs; offset += 1) {
      const pair = ((bytes[start + offset] as number) << 8) | (bytes[start + offset + 1] as number);
      if ((((this.#offsets[pair] as number) >> offset) & 1) === 0) return false;
    }
    return true;
  }

  #add(text: string): void {
    const spellings: ReturnType<typeof spellingsAt>[] = [];
    const seen = new Set<string>();
    /** The text up to `index` has been spelled in `size` bytes, which end in `previous`. */
    const spellOn = (index: number, size: number, previous: number) => {
      const state = `${index} ${size} ${previous}`;
      if (size >= LONGEST || seen.has(state)) return;
      seen.add(state);
      if (index >= text.length) return this.#end(size, previous);
      spellings[index] ??= spellingsAt(text, index);
      for (const { bytes, length } of spellings[index]) {
        for (const [at, byte] of bytes.entries()) {
          if (size + at > 0) this.#allow(((bytes[at - 1] ?? previous) << 8) | byte, size + at - 1);
        }
        spellOn(index + length, size + bytes.length, bytes.at(-1) ?? 0);
      }
    };
    spellOn(0, 0, 0);
  }

  /** A spelling too short to have a pair may be followed by anything. */
  #end(size: number, last: number): void {
    this.#pairs = Math.max(1, Math.min(this.#pairs, size - 1));
    const [from, to] = size === 0 ? [0, 0x10000] : [last << 8, (last + 1) << 8];
    if (size < 2) for (let pair = from; pair < to; pair += 1) this.#allow(pair, 0);
  }

  #allow(pair: number, offset: number): void {
    if (offset < LONGEST - 1) this.#offsets[pair] = (this.#offsets[pair] as number) | (1 << offset);
  }
}
