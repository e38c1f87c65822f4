import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lineToPaste } from './shell.ts';

test.skipIf(process.platform === 'win32')('a real shell reads a line back as its words', () => {
  const word = fc.string({ unit: fc.constantFrom(...`ab '"\\$\`!*?~#;&|<>(){}=-日`) });
  const words = fc.sample(word, { seed: 1, numRuns: 300 });
  const line = lineToPaste('linux', { words: ['printf', '%s\\n', ...words] });
  const printed = execFileSync('/bin/sh', ['-c', line], { env: {}, encoding: 'utf8' });
  expect(printed.split('\n').slice(0, -1)).toEqual(words);
});

test('a line for PowerShell stops if the folder is gone, and doubles every kind of quote', () => {
  const command = { words: ['claude', '-c'], cwd: 'C:\\Ann’s [a]', env: { DIR: 'C:\\work' } };
  expect(lineToPaste('win32', command)).toBe(
    "Set-Location -LiteralPath 'C:\\Ann’’s [a]' -ErrorAction Stop; $env:DIR = 'C:\\work'; claude -c",
  );
});

test('there is no line for a folder whose name a terminal would act on', () => {
  expect(lineToPaste('linux', { words: ['claude'], cwd: '/tmp/a\rb' })).toBeUndefined();
});
