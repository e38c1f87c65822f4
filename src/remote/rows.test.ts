import { expect, test } from 'vitest';
import { boardFromAgent } from '../../test/support/facts.js';
import { Demo } from '../agents/demo/demo.ts';
import { MOST_ROWS } from '../core/board/remote.ts';
import type { Session } from '../core/session/session.ts';
import { Rows } from './rows.ts';

const origin = { host: 'devbox', shift: 0, joinedAt: 1 };
const rowsOf = (sessions: unknown[]) => new Rows(origin, { version: 1, sessions });
const sent = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));
const real = sent((await boardFromAgent(new Demo('en'))).sessions);
const [first] = real as [Session];

test('a real row loses nothing on the way', () => {
  const joined = real.map((row) => ({
    ...row,
    id: `${row.id}@devbox`,
    parentId: row.parentId && `${row.parentId}@devbox`,
    overlaps: row.overlaps.map((other) => ({ ...other, id: `${other.id}@devbox` })),
    appUrl: null,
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
