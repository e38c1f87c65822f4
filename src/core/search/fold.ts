/** The same for every case and composition of a text. Going by way of capitals makes `ss` of `ß`. */
export function fold(text: string): string {
  if (!/[^\0-\x7f]/.test(text)) return text.toLowerCase();
  const lower = text.normalize().toLowerCase().toUpperCase().toLowerCase();
  // Lowering spells a sigma by its place in the word, and keeps the dot of a Turkish İ.
  return lower.replaceAll('ς', 'σ').replaceAll('i\u0307', 'i').normalize();
}

/** A phrase may run over a line's end. */
export const oneLine = (text: string) => text.replace(/\s{2,}|[^\S ]/g, ' ').trim();

/** Where in a text an offset of its folded form lies. */
export function offsetIn(text: string, foldedOffset: number): number {
  let [low, high] = [0, text.length];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fold(text.slice(0, middle)).length <= foldedOffset) low = middle;
    else high = middle - 1;
  }
  return low;
}
