// How folded text may be spelled in a JSON file: in any case, composed or not, escaped or not.
import { fold } from '../../core/search/fold.ts';

/** The last character that has a case. */
const LAST_CASED = 0x1e943;

let unfoldings: { folded: string; character: string }[] | undefined;

/** Each way to spell what comes at `index`, and how much of the text that way stands for. */
export function spellingsAt(text: string, index: number): { bytes: Buffer; length: number }[] {
  unfoldings ??= listUnfoldings();
  const own = String.fromCodePoint(text.codePointAt(index) ?? 0);
  const rest = text.slice(index);
  // One `ß` stands for both letters of `ss`, of which a text may start or end with one.
  const others = unfoldings
    .filter(({ folded }) => folded.includes(own))
    .flatMap(({ folded, character }) => {
      const ends = index > 0 ? [folded] : [...folded].map((_, at, all) => all.slice(at).join(''));
      const fitting = ends.filter((end) => rest.startsWith(end) || end.startsWith(rest));
      return fitting.map(({ length }) => ({ character, length }));
    });
  return [{ character: own, length: own.length }, ...others].flatMap(({ character, length }) =>
    compositionsOf(character)
      .flatMap(encodingsOf)
      .map((spelling) => ({ bytes: Buffer.from(spelling), length })),
  );
}

/** The characters that folding changes. */
function listUnfoldings() {
  const units = new Uint16Array(0x10000).map((_, code) => code);
  let all = Buffer.from(units.buffer).toString('utf16le');
  for (let code = 0x10400; code <= LAST_CASED; code += 1) all += String.fromCodePoint(code);
  // A lowered İ is the one pair that folds to a single character.
  return [...(all.match(/[\p{CWCM}\p{CWKCF}]/gu) ?? []), 'i\u0307']
    .map((character) => ({ folded: fold(character), character }))
    .filter(({ folded, character }) => folded !== character);
}

/** Whole, in parts, or with the first two of three parts composed, as in `ệ` or `한`. */
function compositionsOf(character: string): string[] {
  const [first = '', second = '', third = ''] = character.normalize('NFD');
  const halves = [(first + second).normalize() + third, (first + third).normalize() + second];
  return [...new Set([character, character.normalize('NFD'), ...halves])];
}

function encodingsOf(text: string): string[] {
  const hex = (unit: string) => unit.charCodeAt(0).toString(16).padStart(4, '0');
  const escaped = (units: RegExp) => [
    text.replace(units, (unit) => `\\u${hex(unit)}`),
    text.replace(units, (unit) => `\\u${hex(unit).toUpperCase()}`),
  ];
  const plain = JSON.stringify(text).slice(1, -1);
  const beyondAscii = /[^ -~]/.test(text) ? escaped(/[^ -~]/g) : [];
  return [...new Set([plain, plain.replace('/', '\\/'), ...escaped(/./gs), ...beyondAscii])];
}
