import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assemble } from '../../core/board.ts';
import { Clock } from '../../core/clock.ts';
import { MOST_ROWS } from '../../core/remote.ts';
import type { Session } from '../../core/session.ts';
import { board as words } from '../../text/en/board.ts';
import * as say from '../../text/phrases.ts';
import { Demo } from '../demo/demo.ts';
import { Rows } from './rows.ts';

const origin = { host: 'devbox', shift: 0, joinedAt: 1 };
const rowsOf = (sessions: unknown[]) => new Rows(origin, { version: 1, sessions });
const sent = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));
const facts = await new Demo('en').read();
const real = sent(assemble(facts, new Map(), new Clock(Date.now())).board.sessions);
const [first] = real as [Session];

test('a real row loses nothing on the way', () => {
  const joined = real.map((row) => ({
    ...row,
    id: `${row.id}@devbox`,
    parentId: row.parentId && `${row.parentId}@devbox`,
    host: 'devbox',
    joinedAt: 1,
  }));
  expect(real.length).toBeGreaterThan(10);
  expect(sent(rowsOf(real).all)).toEqual(joined);
});

test('a row that turns unreadable goes, and a new one is not kept out by old ones', () => {
  const old = { ...first, needsAttention: false };
  const rows = rowsOf(Array.from({ length: MOST_ROWS }, (_, at) => ({ ...old, id: `s${at}` })));
  const fresh = ['a', 'b', 'c'].map((id) => ({ ...old, id, needsAttention: true }));
  rows.apply({ changed: [{ ...old, id: 's0', state: 'dreaming' }, ...fresh], removed: ['s1', 7] });
  const ids = rows.all.map(({ id }) => id);
  expect(ids).toHaveLength(MOST_ROWS);
  expect(ids).toEqual(expect.arrayContaining(['a@devbox', 'b@devbox', 'c@devbox']));
  expect(ids.filter((id) => /^s[01]@/.test(id))).toEqual([]);
});

type Path = string[];
const leavesOf = (value: unknown, path: Path = []): [Path, unknown][] => [
  [path, value],
  ...(value && typeof value === 'object'
    ? Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]))
    : []),
];

const nasty = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.string({ unit: 'binary' }),
  fc.constantFrom(-1, 0, 1e300, 'constructor', '__proto__', 'x'.repeat(5000), 'a@b', '$(x)'),
  fc.constantFrom('\u001b[2J', 'a\u009bb', '\u202egnp', 'javascript:x/1', 'claude://x/1'),
);

test('whatever is put in a row, what comes out is safe to show and to link to', () => {
  let kept = 0;
  const changes = fc.array(fc.tuple(fc.nat(), nasty), { minLength: 1, maxLength: 8 });
  const property = fc.property(fc.constantFrom(...real), changes, (model, edits) => {
    const row = sent(model);
    for (const [pick, value] of edits) {
      const paths = leavesOf(row).slice(1);
      const [path = []] = paths[pick % paths.length] ?? [];
      const holder = path.slice(0, -1).reduce((at, key) => Reflect.get(at, key), row as object);
      Reflect.set(holder, `${path.at(-1)}`, sent(value));
    }
    for (const shown of rowsOf([row]).all) {
      kept += 1;
      expect(shown.id).toMatch(/^\w[\w.-]*@devbox$/);
      for (const url of [shown.remoteUrl, shown.linkedPr, ...shown.prs.map((pr) => pr.url)]) {
        if (url !== null) expect(url).toMatch(/^https:\/\/[\w./:~-]+$/);
      }
      const phrases = [say.statusOf, say.timeOf, say.contextOf, say.warmthOf, say.asideOf];
      const said = phrases.map((phrase) => phrase(words, shown, Date.now()) ?? '');
      expect(said.join()).not.toMatch(/NaN|Invalid Date|\[object/);
      const texts = leavesOf(shown).flatMap(([, leaf]) => (typeof leaf === 'string' ? leaf : []));
      expect(texts.filter((text) => /[\p{Cc}\u202e]/u.test(text) || text.length > 1000)).toEqual(
        [],
      );
    }
  });
  fc.assert(property, { seed: 7, numRuns: 500 });
  expect(kept).toBeGreaterThan(250);
});
