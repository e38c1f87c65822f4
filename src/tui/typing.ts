import { stripVTControlCharacters } from 'node:util';

const [PASTE_STARTS, PASTE_ENDS] = ['\x1b[200~', '\x1b[201~'];

/** With extended keys on, tmux sends a pasted line break or tab as Ctrl and a letter, in either form. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: it matches a terminal's escape codes
const AS_KEY = /\x1b\[(?:(\d+);5u|27;5;(\d+)~)/g;

/** The text of a paste, if that is what the terminal sent. A field shows it, so it has no escape codes. */
export function pastedIn(data: string): string | undefined {
  if (!data.startsWith(PASTE_STARTS)) return undefined;
  const text = data
    .slice(PASTE_STARTS.length, -PASTE_ENDS.length)
    .replace(AS_KEY, (_, one, other) => String.fromCharCode((one ?? other) % 32));
  return stripVTControlCharacters(text).replace(/[^\P{Cc}\t\r\n]/gu, '');
}

interface Typable {
  handleInput(data: string): void;
}

export const pasteInto = (field: Typable, text: string) =>
  field.handleInput(PASTE_STARTS + text + PASTE_ENDS);

export function typeInto(field: Typable, data: string): void {
  const pasted = pastedIn(data);
  if (pasted === undefined) field.handleInput(data);
  else pasteInto(field, pasted);
}
