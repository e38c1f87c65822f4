import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { commands as en } from '../text/en/commands.ts';
import { commands as ja } from '../text/ja/commands.ts';
import { COMMAND_NAMES } from './commands.ts';
import { FLAG_NAMES, FLAGS, isFlag } from './flags.ts';

const manual = readFileSync('docs/commands.md', 'utf8');

test.each([
  ['the English help', en.help],
  ['the Japanese help', ja.help],
  ['the manual', manual],
])('%s names every flag', (_, text) => {
  expect(FLAG_NAMES.filter((flag) => !new RegExp(`--${flag}(?![\\w-])`).test(text))).toEqual([]);
});

test.each([
  ['English', en.help],
  ['Japanese', ja.help],
])('the %s help names every command', (_, help) => {
  const names = COMMAND_NAMES.filter((name) => !help.includes(`\n  ${name} `));
  expect(names).toEqual([]);
});

test('a flag’s rivals are flags', () => {
  const rivals = Object.values(FLAGS).flatMap(({ notWith = [], replaces = [] }) =>
    [notWith, replaces].flat(),
  );
  expect(rivals.filter((name) => !isFlag(name))).toEqual([]);
});
