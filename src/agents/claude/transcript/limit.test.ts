import { expect, test } from 'vitest';
import { failureFromText } from './limit.ts';

test.each([
  ['Please run /login · API Error: 401 Bad token', 'login'],
  ['Not logged in · Please run /login', 'login'],
  ['Credit balance is too low', 'billing'],
  ['Prompt is too long', 'too-long'],
  ['Request too large (max 32MB).', 'too-long'],
  ["There's an issue with the selected model (claude-x).", 'model'],
  ['API Error: 529 Busy', 'overloaded'],
  ['API Error: 504 Request timed out', 'server'],
  ['Unable to connect to API. Check your internet connection', 'network'],
  ['API Error: 403 Forbidden', undefined],
])('“%s” has the cause %s', (text, cause) => {
  expect(failureFromText(text, 0)).toEqual({ kind: 'api', cause });
});
