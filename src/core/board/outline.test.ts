import { expect, test } from 'vitest';
import { ago, NOW, sessionOf } from '../../../test/support/facts.js';
import * as r from '../../../test/support/records.js';
import { HOUR, MINUTE } from '../thresholds.ts';
import { outlineOf } from './outline.ts';

const opened = (at) => ({ entry: { startedAt: at, statusAt: at, promptedAt: undefined } });

test.each([
  ['just opened', opened(ago(MINUTE)), 'active', undefined],
  ['opened long ago and never prompted', opened(ago(2 * HOUR)), 'active', 'quiet'],
  ['just closed', { records: r.turn(ago(MINUTE)) }, 'closed', undefined],
  ['closed long ago', { records: r.turn(ago(2 * HOUR)) }, 'closed', 'older'],
])('a session that was %s', (_, facts, section, fold) => {
  const session = sessionOf(facts);
  const item = outlineOf([session], () => true, NOW).at(-1);
  expect([item.section, item.fold]).toEqual([section, fold]);
  expect(session.section).toBe('active');
});
