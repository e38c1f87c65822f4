import { expect, test } from 'vitest';
import { ago, factsOf, NOW } from '../../../test/support/facts.js';
import { Clock } from '../../core/clock.ts';
import { MINUTE, SECOND } from '../../core/thresholds.ts';
import { Notices } from './notices.ts';

test.each([
  ['nothing was prompted', undefined, []],
  ['the first prompt is a second old', ago(SECOND), []],
  ['it is a minute old', ago(MINUTE), [{ code: 'no-transcripts', count: 1 }]],
])('a missing transcript folder, when %s', (_, promptedAt, notices) => {
  const folders = [{ kind: 'transcripts', found: false }];
  const facts = { ...factsOf([{ entry: { promptedAt } }]), folders };
  expect(new Notices().find(facts, new Clock(NOW))).toEqual(notices);
});
