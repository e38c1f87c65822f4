import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countsOf, hunksBetween } from './hunks.ts';
import { linesOf } from './lines.ts';

const drawn = (before: string, after: string) =>
  hunksBetween(before, after)
    .flatMap(linesOf)
    .map(({ sign, pieces }) => sign + pieces.map((p, at) => (at % 2 ? `[${p}]` : p)).join(''));

// biome-ignore format: a table
test.each([
  ['one word', 'let total = 1;', 'let sum = 1;', ['-let [total] = 1;', '+let [sum] = 1;']],
  ['neighbours', 'paint the big red door now', 'paint the tiny blue door now', ['-paint the [big red] door now', '+paint the [tiny blue] door now']],
  ['unlike lines', 'return cart;', 'throw new Error();', ['-return cart;', '+throw new Error();']],
  ['a line put before its pair', 'pay(cart)', '// Why\npay(cart, tax)', ['-pay(cart)', '+// Why', '+pay(cart[, tax])']],
  ['brackets', 'function pay(cart): void {', 'function pay(cart, at = now()): void {', ['-function pay(cart): void {', '+function pay(cart[, at = now()]): void {']],
  ['Japanese', '合計を表示します', '小計を表示します', ['-[合計]を表示します', '+[小計]を表示します']],
  ['an indent', 'go()', '  go()', ['-go()', '+[  ]go()']],
  ['a newline at the end', 'a', 'a\n', [' a', '+']],
  ['Windows line endings', 'a\r\nb\r\n', 'a\r\nc\r\n', [' a', '-b', '+c']],
  ['a changed line ending', 'some long line\r\n', 'some long line\n', ['-some long line[\\u{d}]', '+some long line']],
  ['an escape', '', '\x1b[2J\u202e', ['+\\u{1b}[2J\\u{202e}']],
])('a diff of %s', (_, before, after, lines) => {
  expect(drawn(before, after)).toEqual(lines);
});

test('with endless context, both texts can be read back whole', () => {
  const text = fc.array(fc.stringMatching(/^[ab+ -]{0,6}$/)).map((all) => all.map((l) => `${l}\n`));
  const property = fc.property(text, text, (before, after) => {
    const hunks = hunksBetween(before.join(''), after.join(''), { context: Infinity });
    const without = (sign: string) =>
      hunks.flatMap(linesOf).flatMap((l) => (l.sign === sign ? [] : `${l.pieces.join('')}\n`));
    expect([without('+'), without('-')]).toEqual([before, after]);
  });
  fc.assert(property, { seed: 1 });
});

test('only the lines of a whole file have numbers', () => {
  const before = Array.from({ length: 20 }, (_, index) => `line ${index + 1}\n`).join('');
  const after = before.replace('line 10\n', '');
  const hunks = hunksBetween(before, after, { isWholeFile: true, context: 1 });
  const numbers = hunks.flatMap(linesOf).map((line) => [line.oldNumber, line.newNumber].join());
  expect(numbers).toEqual(['9,9', '10,', '11,10']);
  expect(countsOf(hunks)).toEqual({ added: 0, removed: 1 });
  expect(hunksBetween(before, after).flatMap(linesOf)[0]?.oldNumber).toBeUndefined();
});
