import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reuseUnchanged } from './changes.ts';

test('a board is reused exactly when its JSON is the same', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(null, 0, ''),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.record({ a: tie('value'), b: fc.constantFrom(undefined, 0) }, { requiredKeys: [] }),
    ),
  }));
  const property = fc.property(value, value, (one, other) => {
    const boardWith = (field: unknown) => ({ sessions: [{ id: 'one', field }] });
    const before = boardWith(one);
    expect(reuseUnchanged(before, boardWith(structuredClone(one)))).toBe(before);
    expect(reuseUnchanged(before, boardWith(other)) === before).toBe(
      JSON.stringify(one) === JSON.stringify(other),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
