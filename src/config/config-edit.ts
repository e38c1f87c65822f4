// Edits the config file's text in place, so that its comments, order and line ends stay.
import { misuse } from '../cli/problem.ts';
import { type Entry, entriesIn, parseConfig, readEntry } from './config-file.ts';
import { FLAG_NAMES, FLAGS, type Flag, standsAlone } from './flags.ts';
import type { Options } from './options.ts';

/** A flag to take out, which may be misspelt in the file. With `values`, only those of its list. */
export interface Removal {
  flag: string;
  values?: unknown[];
}

const BOM = '\ufeff';

export const valuesOf = (options: Options, flag: Flag): unknown[] => [options[flag] ?? []].flat();

/** One value of a flag, as the file has it. */
export function spell(flag: Flag, value: unknown): string {
  if (value === true) return `--${flag}`;
  if (standsAlone(flag)) return `--${flag}=${value || 'off'}`;
  const text = `${value}`;
  const forms = [`"${text}"`, `'${text}'`, text];
  const reads = (form: string) => entriesIn(`--${flag} ${form}`)[0]?.value === text;
  const form = (/\s/.test(text) ? forms : [text, ...forms]).find(reads);
  if (!form || /[\r\n]/.test(text)) throw misuse((words) => words.cannotStore(`--${flag}`));
  return `--${flag} ${form}`;
}

export function withFlags(text: string, added: Options, home: string): string {
  let edited = text;
  for (const flag of FLAG_NAMES.filter((name) => name in added)) {
    const { takes, replaces } = FLAGS[flag];
    const had = takes.repeats ? valuesOf(parseConfig(edited, home), flag) : [];
    const lines = valuesOf(added, flag)
      .filter((value) => !had.includes(value))
      .map((value) => spell(flag, value));
    // A new value takes the old one's place, beside the comment that explains it.
    const isOld = (entry: Entry) => entry.flag && [flag, replaces].includes(entry.flag);
    if (!takes.repeats) edited = rewrite(edited, (entry) => isOld(entry) && lines.splice(0));
    edited = append(edited, lines);
  }
  return edited;
}

export function withoutFlags(text: string, removals: Removal[], home: string): string {
  const remove = (from: string, { flag, values }: Removal) =>
    rewrite(from, (entry) => {
      if (entry.flag !== flag) return undefined;
      if (!values) return [];
      const options: Options = {};
      readEntry(entry, options, home);
      const had = valuesOf(options, flag as Flag);
      const kept = had.filter((value) => !values.includes(value));
      return kept.length < had.length && kept.map((value) => spell(flag as Flag, value));
    });
  return removals.reduce(remove, text);
}

/** Puts the flags that `change` gives in place of an entry. A line that is left empty goes. */
function rewrite(text: string, change: (entry: Entry) => string[] | '' | false | undefined) {
  const start = text.startsWith(BOM) ? BOM : '';
  const rewriteLine = (whole: string, line: string, end: string) => {
    const entries = entriesIn(line);
    const changes = entries.map(change);
    if (!changes.some(Boolean)) return whole;
    const parts = entries.flatMap(({ source }, index) => changes[index] || source.trim());
    return parts.length > 0 ? `${/^\s*/.exec(line)}${parts.join(' ')}${end}` : '';
  };
  return start + text.slice(start.length).replace(/([^\r\n]+)(\r\n?|\n|$)/g, rewriteLine);
}

function append(text: string, lines: string[]): string {
  if (lines.length === 0) return text;
  const end = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  return text + (/[^\r\n\ufeff]$/.test(text) ? end : '') + lines.join(end) + end;
}
