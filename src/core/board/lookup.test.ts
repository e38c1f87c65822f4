import { expect, test } from 'vitest';
import { lookUp } from './lookup.ts';

const sessions = [
  { id: 'add1', title: 'Old notes', live: false },
  { id: 'b7', title: 'Add webhook retry', live: true },
  { id: 'b70', title: 'Webhook docs', live: false },
  { id: 'c1', title: 'api', ownTitle: 'Split the Größe module', live: true },
  { id: 'c2', title: 'api tests', live: true },
  { id: 'local_d4', title: '請求書の修正', live: false },
  { id: 'e1', title: 'Old logs', live: false },
];

test.each([
  ['b70', ['b70']],
  ['b7', ['b7']],
  ['d4', ['local_d4']],
  ['RETRY  webhook', ['b7']],
  ['webhook', ['b7']],
  ['add', ['b7']],
  ['ａｐｉ', ['c1']],
  ['größe', ['c1']],
  ['請求', ['local_d4']],
  ['old', ['add1', 'e1']],
  ['.*', []],
])('%s means %j', (typed, ids) => {
  expect(lookUp(sessions, typed).map(({ id }) => id)).toEqual(ids);
});
