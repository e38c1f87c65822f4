import { dirname, join } from 'node:path';
import { misuse, Problem } from '../cli/problem.ts';
import { readSmallFile } from '../store/small-file.ts';
import { FLAGS, isFlag } from './flags.ts';
import { type Options, setOption } from './options.ts';

export const LARGEST = 64 * 1024;
// Not shell syntax, so that a Windows path keeps its backslashes and a path with spaces needs no quotes.
const FLAG =
  /\s*(?:--([\w-]+)(?:(?:\s*=\s*|\s+(?![\s#]|--|$))(?:["“”]([^"“”]*)["“”]|['‘’]([^'‘’]*)['‘’]|(.*?)(?=\s+#|\s+--|\s*$)))?|#.*|(\S+))/gy;

export const configPathIn = (home: string) => join(home, '.config', 'rookery', 'config');

export const readConfig = (home: string) => parseConfig(readConfigText(home), home);

export function parseConfig(text: string, home: string): Options {
  const options: Options = {};
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    try {
      for (const entry of entriesIn(line)) readEntry(entry, options, home);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      throw misuse((words) => words.inConfig(configPathIn(home), index + 1, error.word(words)));
    }
  }
  return options;
}

/** A flag, a comment or a stray word. Joined, the `source`s of a line's entries are that line. */
export interface Entry {
  source: string;
  flag?: string;
  value?: string;
  stray?: string;
  hasOpenQuote: boolean;
}

export const entriesIn = (line: string): Entry[] =>
  [...narrowed(line).matchAll(FLAG)].map(([source, flag, double, single, bare, stray]) => ({
    source,
    flag,
    value: double ?? single ?? (bare && unescaped(bare)),
    stray,
    hasOpenQuote: /^["“'‘]/.test(bare ?? ''),
  }));

export function readEntry(entry: Entry, options: Options, home: string): void {
  const { flag, value, stray } = entry;
  if (stray) throw misuse((words) => words.strayWord(stray));
  if (!flag) return;
  const name = `--${flag}`;
  if (!isFlag(flag)) throw misuse((words) => words.unknownFlag(name));
  if (FLAGS[flag].once) throw misuse((words) => words.notInConfig(name));
  if (entry.hasOpenQuote) throw misuse((words) => words.openQuote);
  setOption(options, flag, value, name, { home, base: dirname(configPathIn(home)) });
}

/** A flag's name or a comment's mark as an input method types it, or with the dash that autocorrect makes. */
const narrowed = (line: string) =>
  line.replace(/^\s*(?:＃|(?:[-－ー−]{2}|[–—])[-－ー−\wａ-ｚ]+＝?)/, (start) =>
    start.normalize('NFKC').replace(/[–—]/, '--').replace(/[ー−]/g, '-'),
  );

/** The two ways in which a shell's user keeps a space after `~`, which quotes would stop expanding. */
const unescaped = (bare: string) =>
  bare.replaceAll('\\ ', ' ').replace(/^([~$][^"']*\/)(["'])(.*)\2$/, '$1$3');

/** A byte order mark stays, so that an edit keeps it. Patterns take it for a blank. */
export function readConfigText(home: string): string {
  const path = configPathIn(home);
  const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  try {
    return decoder.decode(readSmallFile(path, LARGEST));
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') return '';
    throw new Problem((words) => words.badConfig(path, code), undefined, 2);
  }
}
