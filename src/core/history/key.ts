import type { Key } from './facts.ts';

/**
 * 53 bits of two multiplicative hashes, cheap enough to run on every record.
 * Stored keys depend on it, so it never changes.
 */
export function keyOf(id: string): Key {
  let high = 0x811c9dc5;
  let low = 0x2545f491;
  for (let index = 0; index < id.length; index += 1) {
    const code = id.charCodeAt(index);
    high = Math.imul(high ^ code, 0x01000193);
    low = Math.imul(low ^ code, 0x5bd1e995);
    low ^= low >>> 15;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
