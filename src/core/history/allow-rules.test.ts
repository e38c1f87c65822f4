import { expect, test } from 'vitest';
import { HARMLESS_COMMANDS, ruleFor, rulesWithin } from './allow-rules.ts';

test.each([
  ['npm test', 'Bash(npm test)'],
  ['npm run lint 2>&1 | tail -20', 'Bash(npm run lint)'],
  ['cd packages/api && go test ./... | head -n 5', 'Bash(go test ./...)'],
  ['cd /work/shop && cargo clippy', 'Bash(cargo clippy)'],
])('%s gets %s', (command, rule) => expect(ruleFor('Bash', command, '/work/shop')).toBe(rule));

test.each([
  'npm run deploy',
  'npm test -- --update-snapshots',
  'npm test && git push',
  'npm test; rm -rf build',
  'npm test\nrm -rf build',
  'npm test > notes.md',
  'npm test | sh',
  'sudo npm test',
  'go test -exec ./other ./...',
  'cd /elsewhere && npm test',
  'cd api/../.. && npm test',
  'constructor',
])('%j gets no rule', (command) => expect(ruleFor('Bash', command, '/work/shop')).toBeUndefined());

test('only Bash gets one, and none has a wildcard', () => {
  expect(ruleFor('mcp__ci__run', 'npm test')).toBeUndefined();
  expect(HARMLESS_COMMANDS.filter((command) => !/^[\w ./-]+$/.test(command))).toEqual([]);
});

test('a refusal speaks against every rule for a part of its command', () => {
  const rules = rulesWithin('Bash', 'cd /x && npm test -- till;(cargo build)');
  expect(rules).toEqual(['Bash(npm test)', 'Bash(cargo build)']);
  expect(rulesWithin('Bash', 'npm run deploy')).toEqual([]);
});

test('PowerShell gets rules of its own', () => {
  expect(ruleFor('PowerShell', 'npm test')).toBe('PowerShell(npm test)');
  expect(rulesWithin('PowerShell', 'npm test; npm publish')).toEqual(['PowerShell(npm test)']);
});
