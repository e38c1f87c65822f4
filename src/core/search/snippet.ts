import { printable } from '../redact/clean.ts';
import { fold, offsetIn, oneLine } from './fold.ts';
import type { Term } from './query.ts';

export const SNIPPET_LENGTH = 200;
/** Little, so that the match shows on a narrow screen. */
const BEFORE = 30;
/** How many code units may compose into one. */
const MOST_PARTS = 4;

/** One safe line of a text, from a little before the first of the terms that it has. */
export function snippetOf(whole: string, terms: Term[]): string {
  const text = oneLine(whole);
  const folded = fold(text);
  const hits = terms.flatMap(({ forms }) => forms.map((form) => folded.indexOf(form)));
  const hit = offsetIn(text, hits.find((index) => index >= 0) ?? 0);
  if (hit <= BEFORE) return printable(text.slice(0, 2 * SNIPPET_LENGTH), SNIPPET_LENGTH);
  const before = text.slice(hit - BEFORE, hit).replace(/^\S{0,12} /, '');
  return printable(`…${before}${text.slice(hit, hit + 2 * SNIPPET_LENGTH)}`, SNIPPET_LENGTH);
}

/** A text in pieces, of which every second one is a match. */
export function splitAtMatches(text: string, terms: Term[]): string[] {
  const forms = terms.flatMap(({ forms }) => forms);
  if (forms.length === 0) return [text];
  const anyForm = forms.map((form) => form.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')).join('|');
  let [at, foldedAt] = [0, 0];
  const edges = [...fold(text).matchAll(new RegExp(anyForm.replaceAll(' ', '\\s+'), 'g'))]
    .flatMap(({ 0: match, index }) => [index, index + match.length])
    .map((edge) => {
      // Each is sought from the last, or a long text with many matches would take seconds.
      const ahead = text.slice(at, at + MOST_PARTS * (edge - foldedAt + 1));
      const passed = ahead.slice(0, offsetIn(ahead, edge - foldedAt));
      [at, foldedAt] = [at + passed.length, foldedAt + fold(passed).length];
      return at;
    });
  return [0, ...edges].map((edge, index) => text.slice(edge, edges[index]));
}
