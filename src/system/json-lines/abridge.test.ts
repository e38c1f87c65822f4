import fc from 'fast-check';
import { expect, test } from 'vitest';
import { abridge } from './abridge.ts';

function abridged(value: unknown) {
  const bytes = Buffer.from(JSON.stringify(value));
  const short = abridge((from, to) => bytes.subarray(from, to), 0, bytes.length);
  return short && JSON.parse(short.toString());
}

test('a long string keeps its start, wherever the cut falls, and all else stays', () => {
  const unit = fc.constantFrom('x', '"', '\\', 'u', '\n', '\u0001', '在', '🐦');
  const pattern = fc.string({ unit, minLength: 1, maxLength: 5 });
  const property = fc.property(pattern, fc.nat(9), fc.json(), (piece, shift, after) => {
    const long = 'x'.repeat(shift) + piece.repeat(150_000);
    const found = abridged({ long, after, again: [long] });
    expect(found).toEqual({ long: expect.any(String), after, again: [found.long] });
    expect(found.long.length).toBeGreaterThan(10_000);
    expect(found.long.length).toBeLessThan(70_000);
    // The last character may have lost some of its bytes.
    expect(long.startsWith(found.long.slice(0, -1))).toBe(true);
  });
  fc.assert(property, { seed: 8, numRuns: 40 });
});

test('a line that is long without long strings is given up', () => {
  expect(abridged(Array(2_000_000).fill({}))).toBeUndefined();
});
