// What the user types to search. docs/search.md describes it.
import { DAY, HOUR } from '../thresholds.ts';
import { fold, oneLine } from './fold.ts';

export const LONGEST_QUERY = 500;

export interface Term {
  /** Folded. Any one will do. */
  forms: string[];
  /** Only the path of an edited file counts. */
  isFile?: boolean;
}

export interface Query {
  /** The longest first, as the likeliest to be rare. */
  terms: Term[];
  /** Folded parts of a project's name. Any one will do. */
  projects: string[];
  since: number;
}

export type QueryFault = 'empty-query' | 'long-query' | 'bad-since';

/** A quote that doesn't both open and close a word is plain text. Phones type curly ones. */
const PART = /(?:(project|since|file):)?(?:["“]([^"“”]*)["”](?!\S)|(\S+))/gi;
const UNITS: Record<string, number> = { h: HOUR, d: DAY, w: 7 * DAY, m: 30 * DAY, y: 365 * DAY };

export function parseQuery(typed: string, now: number): Query | QueryFault {
  if (typed.length > LONGEST_QUERY) return 'long-query';
  const query: Query = { terms: [], projects: [], since: 0 };
  let isEmpty = true;
  for (const [, prefix, phrase, word = ''] of typed.matchAll(PART)) {
    const [name, text] = [prefix?.toLowerCase(), oneLine(phrase ?? word)];
    if (!text) continue;
    isEmpty = false;
    if (name === 'since') query.since = startOf(fold(text), now);
    else if (name === 'project') query.projects.push(fold(text));
    else query.terms.push(termOf(text, name === 'file'));
    if (Number.isNaN(query.since)) return 'bad-since';
  }
  query.terms.sort((a, b) => (b.forms[0]?.length ?? 0) - (a.forms[0]?.length ?? 0));
  return isEmpty ? 'empty-query' : query;
}

/** Full-width letters from a Japanese keyboard also find the plain ones, and a path either slash. */
function termOf(text: string, isFile: boolean): Term {
  const paths = isFile ? [text.replaceAll('\\', '/'), text.replaceAll('/', '\\')] : [];
  const forms = [text, oneLine(text.normalize('NFKC')), ...paths].map(fold);
  return { forms: [...new Set(forms)], isFile };
}

/** NaN for what is no time. A day starts in this machine's zone. */
function startOf(time: string, now: number): number {
  const [, count, unit = ''] = /^(\d{1,4})([hdwmy])$/.exec(time) ?? [];
  if (count) return now - Number(count) * (UNITS[unit] ?? 0);
  const daysAgo = ['today', 'yesterday'].indexOf(time);
  if (daysAgo >= 0) return new Date(now).setHours(-24 * daysAgo, 0, 0, 0);
  const date = new Date(`${time}T00:00`);
  // The 31st of a shorter month would pass for the next one's first.
  const isDate = /^\d{4}-\d\d-\d\d$/.test(time) && date.getDate() === Number(time.slice(-2));
  return isDate ? date.getTime() : Number.NaN;
}

export const isIn = (folded: string, { forms }: Term) =>
  forms.some((form) => folded.includes(form));

export const isOfProject = ({ projects }: Query, name: string) =>
  projects.length === 0 || projects.some((part) => fold(name).includes(part));

/** The shell has taken away the quotes around a phrase, so an argument with a space gets them back. */
export function queryOfArguments(args: string[]): string {
  const quoted = (arg: string) =>
    /\s/.test(arg) && !/"|\s(project|since|file):|^since:/.test(arg)
      ? arg.replace(/^(project:|file:)?(.*)$/s, '$1"$2"')
      : arg;
  return args.map(quoted).join(' ');
}
