import { createHash } from 'node:crypto';

/** Numbers from 0 up to 1 that are the same on every machine. */
export function seeded(seed) {
  let block = createHash('sha512').update(seed).digest();
  let offset = 0;
  return () => {
    if (offset === block.length) [block, offset] = [createHash('sha512').update(block).digest(), 0];
    offset += 4;
    return block.readUInt32LE(offset - 4) / 2 ** 32;
  };
}

export const between = (random, low, high) => low + random() * (high - low);

export const pick = (random, items) => items[Math.floor(random() * items.length)];

/** Mostly near the median, with a long tail of large values, as sizes are. */
export function logNormal(random, median, spread) {
  const normal = Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  return median * Math.exp(spread * normal);
}
