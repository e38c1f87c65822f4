import { expect, test } from 'vitest';
import { topicOf } from './topic.ts';

const basic = (login: string) => `Basic ${Buffer.from(login).toString('base64')}`;

test.each([
  ['https://ntfy.sh/rooks', 'https://ntfy.sh/', undefined],
  ['ntfy.sh/rooks/', 'https://ntfy.sh/', undefined],
  ['http://nas:8080/ntfy/rooks', 'http://nas:8080/ntfy/', undefined],
  ['https://:tk_1@ntfy.sh/rooks', 'https://ntfy.sh/', 'Bearer tk_1'],
  ['https://tk_1@ntfy.sh/rooks', 'https://ntfy.sh/', 'Bearer tk_1'],
  ['https://ann:p@ß%23 100%@ntfy.sh/rooks', 'https://ntfy.sh/', basic('ann:p@ß# 100%')],
  ['https://ntfy.sh/rooks?auth=QmVhcmVyIHRrXzE', 'https://ntfy.sh/', 'Bearer tk_1'],
])('%s', (text, server, authorization) => {
  expect(topicOf(text)).toEqual({ server, name: 'rooks', authorization });
});

test.each([
  'rooks',
  'https://ntfy.sh/',
  'https://ntfy.sh/two words',
  `https://ntfy.sh/${'a'.repeat(65)}`,
  'ftp://ntfy.sh/rooks',
  'https://a%0Ab@ntfy.sh/rooks',
  'https://ntfy.sh/rooks?auth=!',
])('%s names no topic', (text) => {
  expect(topicOf(text)).toBeUndefined();
});
