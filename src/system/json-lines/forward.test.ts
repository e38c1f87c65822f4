import { expect, test } from 'vitest';
import { readOnward } from './forward.ts';

const WHOLE = 'one\ntwo\nthree\n';
const ZEROED = 'one\n\0\0\0\0\0hree\n';

test.each([
  ['zeros from a read amid a cut lose no line', WHOLE, ['one', 'two', 'three']],
  ['zeros that are in the file are passed', ZEROED, ['one', '\0\0\0\0\0hree']],
])('%s', (_, later, expected) => {
  const versions = [ZEROED];
  const read = (from: number, to: number) =>
    Buffer.from(versions.shift() ?? later).subarray(from, to);
  const lines: string[] = [];
  const { cursor } = readOnward(read, WHOLE.length, undefined, (line) => lines.push(`${line}`) > 0);
  expect([lines, cursor.offset]).toEqual([expected, WHOLE.length]);
});
