import { readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { FLAGS, isFlag, type Options, setOption } from './options.ts';
import { misuse, Problem } from './problem.ts';

const LARGEST = 64 * 1024;
// Not shell syntax, so that a Windows path keeps its backslashes and a path with spaces needs no quotes.
const FLAG =
  /\s*(?:--([\w-]+)(?:(?:\s*=\s*|\s+(?![\s#]|--|$))(?:["“”]([^"“”]*)["“”]|['‘’]([^'‘’]*)['‘’]|(.*?)(?=\s+#|\s+--|\s*$)))?|#.*|(\S+))/gy;

export const configPathIn = (home: string) => join(home, '.config', 'rookery', 'config');

export function readConfig(home: string): Options {
  const path = configPathIn(home);
  const options: Options = {};
  for (const [index, line] of readText(path)
    .split(/\r\n?|\n/)
    .entries()) {
    try {
      readLine(line, options, home);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      throw misuse((words) => words.inConfig(path, index + 1, error.word(words)));
    }
  }
  return options;
}

function readLine(line: string, options: Options, home: string): void {
  const from = { home, base: dirname(configPathIn(home)) };
  for (const [, flag, double, single, bare, stray] of line.matchAll(FLAG)) {
    if (stray) throw misuse((words) => words.strayWord(stray));
    if (!flag) continue;
    const name = `--${flag}`;
    if (!isFlag(flag)) throw misuse((words) => words.unknownFlag(name));
    if (FLAGS[flag].once) throw misuse((words) => words.notInConfig(name));
    if (/^["“'‘]/.test(bare ?? '')) throw misuse((words) => words.openQuote);
    setOption(options, flag, double ?? single ?? (bare && unescaped(bare)), name, from);
  }
}

/** The two ways in which a shell's user keeps a space after `~`, which quotes would stop expanding. */
const unescaped = (bare: string) =>
  bare.replaceAll('\\ ', ' ').replace(/^([~$][^"']*\/)(["'])(.*)\2$/, '$1$3');

function readText(path: string): string {
  try {
    if (statSync(path).size > LARGEST) throw Object.assign(new RangeError(), { code: 'EFBIG' });
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') return '';
    throw new Problem((words) => words.badConfig(path, code), undefined, 2);
  }
}
