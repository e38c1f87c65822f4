import { LABEL_LENGTH, MESSAGE_LENGTH, TITLE_LENGTH } from '../thresholds.ts';
import { BLANK, withoutEncodedKeys, withoutSecrets } from './secrets.ts';

/** Bounds the work, since nothing this far in could be shown. */
const LONGEST_INPUT = 2000;

// biome-ignore lint/suspicious/noControlCharactersInRegex: it finds terminal escapes
const ESCAPES = /\u001b(?:\[[0-?]*[ -/]*[@-~]|\][^\u0007\u001b]*(?:\u0007|\u001b\\))/g;
/** Not the joiner or the selector inside an emoji, which would come apart without them. */
const INVISIBLE =
  /[\p{Cc}\p{Cf}\p{Cs}\p{DI}](?<!\p{ExtPict}(?:\ufe0f|\p{EMod}?\ufe0f?\u200d(?=\p{ExtPict})))/gu;

/** Latin letters, punctuation, kana and kanji, none of which is blank or hidden. */
const PLAIN_WORD =
  '[!-~\\u00ae-\\u024f\\u2010-\\u2027\\u3001-\\u30ff\\u4e00-\\u9fff\\uff01-\\uff5e]+';
/** Most text is like this, and needs none of the slower patterns. */
const PLAIN_WORDS = new RegExp(`^${PLAIN_WORD}(?: ${PLAIN_WORD})*$`);

const ADDRESS = /[a-z][a-z0-9+.-]{0,20}:\/\/[!-~]*/gi;
const QUOTED_PATH = /(["'`])((?:~?\/|[a-z]:[\\/]|\\\\)[^"'`]*)\1/gi;
const PATH = /(?<![\w.~/\\])(?:~?\/|[a-z]:[\\/]|\\\\)[^\s"'`)]+/gi;

/** One line of outside text that is safe in a page, a terminal or a status bar. */
export function printable(text: string, length = TITLE_LENGTH): string {
  return cut(flatten(text), length);
}

/** A whole message, as safe to show as `printable` text, but with its lines and indents. */
export function readable(text: string): string {
  return cut(visible(text.slice(0, 4 * MESSAGE_LENGTH)).trim(), MESSAGE_LENGTH);
}

/** As `readable`, of any length and untrimmed. */
export function visible(text: string): string {
  return text
    .replace(ESCAPES, '')
    .replaceAll('\t', '  ')
    .replace(INVISIBLE, (character) => (character === '\n' ? character : ''));
}

/** Text that the user is to approve: nothing is cut or dropped, and what would hide is spelled out. */
export function revealed(text: string): string {
  const spelled = (character: string) =>
    '\n\t'.includes(character) ? character : `\\u{${character.codePointAt(0)?.toString(16)}}`;
  return text.replace(INVISIBLE, spelled);
}

/** A path, or a line of a diff, with even its line breaks spelled out. */
export const revealedLine = (text: string) => revealed(text).replaceAll('\n', '\\u{a}');

/** Claude's own words, without the secrets, addresses and folders that they may quote. */
export function clean(text: string, length = LABEL_LENGTH): string {
  const words = flatten(text).replace(ADDRESS, (address) => hostOf(address) ?? BLANK);
  // Before paths, because a key in base64 can pass for one.
  const named = withoutEncodedKeys(words)
    .replace(QUOTED_PATH, (_, quote, path) => quote + lastName(path) + quote)
    .replace(PATH, (path) => (path.lastIndexOf('/') === 0 ? path : lastName(path)));
  return cut(withoutSecrets(named), length);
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
