// Sound JSON with a few things wrong in it, for the seeded properties in test/fuzz.
import fc from 'fast-check';

const { FUZZ_SEED = '1', FUZZ_TIMES = '1' } = process.env;

/** For a longer search by hand: `FUZZ_SEED=2 FUZZ_TIMES=30 npx vitest run test/fuzz`. */
export const runs = (count, salt = 0) => ({
  seed: Number(FUZZ_SEED) * 1000 + salt,
  numRuns: count * Number(FUZZ_TIMES),
});
export const FUZZING = { timeout: 120_000 * Number(FUZZ_TIMES) };

const LONG = 100_000;
/** Values that `JSON.stringify` can't write, or that would bury a report of a failure. */
const UNWRITTEN = {
  '<infinity>': '1e999',
  '<deep list>': '['.repeat(LONG) + ']'.repeat(LONG),
  '<deep object>': `${'{"a":'.repeat(LONG)}0${'}'.repeat(LONG)}`,
  '<long list>': JSON.stringify(Array(LONG).fill({})),
  '<no toString>': '{"toString":0,"valueOf":0}',
  '<prototype>': '{"__proto__":{"type":"user"},"constructor":{"prototype":0}}',
  ...Object.fromEntries(
    ['a', ' ', '\n', '/', '/a', '"', '<', '1', '$(', '🐦'].map((unit, index) => [
      `<long text ${index}>`,
      JSON.stringify(unit.repeat(LONG)),
    ]),
  ),
};

// biome-ignore format: a table
const ODD = [
  undefined, null, true, false, '', [], {}, [null], [[]],
  0, -1, 0.5, 1e-300, 2 ** 31, 8.64e15, 2 ** 53 - 1, 1e300, -1e300,
  'constructor', '__proto__', '\0', 'a\0b', '\ud800', '\x1b]0;x\x07\x9b2J\u202e', '--help', '..', '%', '@',
  '$(x)', '+275760-09-13T00:00:00Z', '0000-01-01T00:00:00Z', '9999-12-31', 'javascript:1/1',
];
const odd = fc.oneof(
  { arbitrary: fc.constantFrom(...ODD), weight: 4 },
  fc.constantFrom(...Object.keys(UNWRITTEN)),
  fc.jsonValue({ maxDepth: 2 }),
);

export function leavesOf(value, path = []) {
  const inner = value && typeof value === 'object' ? Object.entries(value) : [];
  return [[path, value], ...inner.flatMap(([key, one]) => leavesOf(one, [...path, key]))];
}

function replaced(value, [key, ...rest], replacement) {
  if (key === undefined) return replacement;
  // An earlier change has taken this place away.
  if (!value || typeof value !== 'object') return value;
  const copy = Array.isArray(value) ? [...value] : { ...value };
  return Object.assign(copy, { [key]: replaced(value[key], rest, replacement) });
}

/** One of these, with up to four of its parts dropped, replaced, or swapped for another part. */
export function mutantOf(...models) {
  return fc.oneof(
    ...models.map((model) => {
      const leaves = leavesOf(model);
      const place = fc.constantFrom(...leaves.map(([path]) => path));
      const other = fc.constantFrom(...leaves.map(([, value]) => value));
      const change = fc.tuple(place, fc.oneof({ arbitrary: odd, weight: 5 }, other));
      return fc
        .noBias(fc.array(change, { minLength: 1, maxLength: 4 }))
        .map((changes) => changes.reduce((value, [at, to]) => replaced(value, at, to), model));
    }),
  );
}

/** Each odd value in each place, since chance may take thousands of runs to try one of them. */
export const everyMutantOf = (...models) =>
  models.flatMap((model) =>
    leavesOf(model).flatMap(([path]) => ODD.map((value) => replaced(model, path, value))),
  );

export const jsonOf = (mutant) =>
  (JSON.stringify(mutant) ?? '').replace(/"(<[\w ]+>)"/g, (all, name) => UNWRITTEN[name] ?? all);

/** The mutant as its reader would have it from a file or a call. */
export const parsed = (mutant) => JSON.parse(jsonOf(mutant) || 'null');

/** Leaves most texts whole, and cuts the rest short or puts something into them. */
export const tearing = fc
  .oneof({ arbitrary: fc.constant(null), weight: 3 }, fc.tuple(fc.noBias(fc.nat()), fc.option(odd)))
  .map((tear) => Object.assign((text) => torn(text, tear), { toString: () => jsonOf(tear) }));

function torn(text, tear) {
  if (!tear) return text;
  const at = tear[0] % (text.length + 1);
  if (tear[1] === null) return text.slice(0, at);
  const value = typeof tear[1] === 'string' ? jsonOf(tear[1]) : '"\\n"';
  return text.slice(0, at) + (value[0] === '"' ? JSON.parse(value) : value) + text.slice(at);
}
