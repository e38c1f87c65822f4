import { LABEL_LENGTH, MESSAGE_LENGTH, TITLE_LENGTH } from './thresholds.ts';

const BLANK = '•••';
/** Bounds the work, since nothing this far in could be shown. */
const LONGEST_INPUT = 2000;

// biome-ignore lint/suspicious/noControlCharactersInRegex: it finds terminal escapes
const ESCAPES = /\u001b(?:\[[0-?]*[ -/]*[@-~]|\][^\u0007\u001b]*(?:\u0007|\u001b\\))/g;
/** Not the joiner or the selector inside an emoji, which would come apart without them. */
const INVISIBLE =
  /(?!(?<=\p{ExtPict}\p{EMod}?\ufe0f?)\u200d\p{ExtPict}|(?<=\p{ExtPict})\ufe0f)[\p{Cc}\p{Cf}\p{Cs}\p{DI}]/gu;

/** Most names are like this, and need none of the slower patterns. */
const PLAIN_WORDS = /^[!-~]+(?: [!-~]+)*$/;

const ADDRESS = /[a-z][a-z0-9+.-]{0,20}:\/\/[!-~]*/gi;
const QUOTED_PATH = /(["'`])((?:~?\/|[a-z]:[\\/]|\\\\)[^"'`]*)\1/gi;
const PATH = /(?<![\w.~/\\])(?:~?\/|[a-z]:[\\/]|\\\\)[^\s"'`)]+/gi;

const SECRET_NAME = '(?:pass(?:word|wd|phrase)?|pwd|secret|token|key|credentials?|auth[a-z]*)';
const VALUE = `(?:(?:bearer|basic) )?(?:"[^"]*"?|'[^']*'?|\\S+)`;
/** Each keeps its first group, the name, and blanks what follows. */
const NAMED_SECRETS = [
  `((?:${SECRET_NAME}(?:[_-]\\w{1,20})?|パスワード|トークン)["']? ?[:=：] ?)${VALUE}`,
  `(--[\\w-]{0,30}${SECRET_NAME} )${VALUE}`,
  `(\\b(?:password|passphrase|secret|token|key) is )${VALUE}`,
  `(\\b(?:password|passphrase|secret|token|key) )(?:"[^"]*"?|'[^']*'?|(?=\\S*[\\d!@#$%^&*])\\S+)`,
  '(パスワードは ?)[!-~]+',
  '(\\bbearer )[!-~]{8,}',
  '((?:^| )(?:-u|--user) )\\S+:\\S+',
  '(\\b(?:mysql\\w*|mariadb|sshpass) .{0,80}?-p ?)\\S+',
].map((pattern) => new RegExp(pattern, 'gi'));

const SECRET_SHAPES = [
  /-----BEGIN.*/g,
  /[\w.+:%-]{1,100}@[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}/gi,
  /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/gi,
  /eyJ[\w-]{8,}(?:\.[\w-]*){0,2}/g,
  /(?<![a-z])(?:[spr]k[-_]|gh[opsur]_|github_pat_|glpat-|xox[a-z]-|hf_)[\w-]{8,}/g,
  /npm_[a-z\d]{20,}/gi,
  /(?:AKIA|ASIA|AIza)[\w-]{12,}/g,
  /[0-9a-f]{16,}/gi,
];
const LONG_WORD = /[\w+/=-]{16,}/g;

/** One line of outside text that is safe in a page, a terminal or a status bar. */
export function printable(text: string, length = TITLE_LENGTH): string {
  return cut(flatten(text), length);
}

/** A whole message, as safe to show as `printable` text, but with its lines and indents. */
export function readable(text: string): string {
  const words = text
    .slice(0, 4 * MESSAGE_LENGTH)
    .replace(ESCAPES, '')
    .replaceAll('\t', '  ')
    .replace(INVISIBLE, (character) => (character === '\n' ? character : ''));
  return cut(words.trim(), MESSAGE_LENGTH);
}

/** Text that the user is to approve: nothing is cut or dropped, and what would hide is spelled out. */
export function revealed(text: string): string {
  const spelled = (character: string) =>
    '\n\t'.includes(character) ? character : `\\u{${character.codePointAt(0)?.toString(16)}}`;
  return text.replace(INVISIBLE, spelled);
}

/** Claude's own words, without the secrets, addresses and folders that they may quote. */
export function clean(text: string, length = LABEL_LENGTH): string {
  let words = flatten(text)
    .replace(ADDRESS, (address) => hostOf(address) ?? BLANK)
    // Before paths, because a key in base64 can pass for one.
    .replace(LONG_WORD, (word) => (isBase64(word) ? BLANK : word))
    .replace(QUOTED_PATH, (_, quote, path) => quote + lastName(path) + quote)
    .replace(PATH, (path) => (path.lastIndexOf('/') === 0 ? path : lastName(path)))
    .replace(LONG_WORD, (word) => (word.split(/[_/+=-]/).some(isToken) ? BLANK : word));
  for (const pattern of NAMED_SECRETS) words = words.replace(pattern, `$1${BLANK}`);
  for (const pattern of SECRET_SHAPES) words = words.replace(pattern, BLANK);
  return cut(words, length);
}

export function hostOf(address: string): string | undefined {
  return /^[^:]+:\/\/(?:[^/?#]*@)?([\w.-]+|\[[\d:a-f]+\])(?::\d+)?(?:[/?#]|[^\w:@]*$)/i.exec(
    address,
  )?.[1];
}

/** The last name in a path of either kind: a transcript may come from another platform. */
export function lastName(path: string): string {
  return path.split(/[\\/]/).findLast(Boolean) ?? path;
}

/** Generated text flips between digits and cases far more often than names do. */
function isRandom(word: string): boolean {
  const runs = word.match(/\d+|[A-Z]?[a-z]+|[A-Z]+/g)?.length ?? 0;
  return word.length >= 16 && runs > word.length / 3;
}

const isBase64 = (word: string) =>
  /[a-z]/.test(word) && /[A-Z].*[A-Z].*[A-Z]/.test(word) && isRandom(word);
const isToken = (word: string) => isRandom(word) || word.length >= (/\d/.test(word) ? 20 : 32);

function flatten(text: string): string {
  if (text.length <= LONGEST_INPUT && PLAIN_WORDS.test(text)) return text;
  // The word that the limit splits goes too: half a secret no longer looks like one.
  const head =
    text.length > LONGEST_INPUT ? text.slice(0, LONGEST_INPUT).replace(/ [!-~]*$/, '') : text;
  return head
    .replace(ESCAPES, '')
    .replace(/[\t\n\r]/g, ' ')
    .replace(INVISIBLE, '')
    .replace(/\s+/g, ' ')
    .trim();
}

function cut(text: string, length: number): string {
  if (text.length <= length) return text;
  const characters = [...text];
  if (characters.length <= length) return text;
  return `${characters
    .slice(0, length - 1)
    .join('')
    .trimEnd()}…`;
}
