import { expect, test } from 'vitest';
import { assemble } from '../../core/board.ts';
import { Clock } from '../../core/clock.ts';
import { MOST_ROWS } from '../../core/remote.ts';
import type { Session } from '../../core/session.ts';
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
