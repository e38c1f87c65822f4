import { stripVTControlCharacters } from 'node:util';

const [PASTE_STARTS, PASTE_ENDS] = ['\x1b[200~', '\x1b[201~'];

/** The text of a paste, if that is what the terminal sent. */
export const pastedIn = (data: string) =>
  data.startsWith(PASTE_STARTS) ? data.slice(PASTE_STARTS.length, -PASTE_ENDS.length) : undefined;

/** A field shows what it holds, so escape codes are taken out of a paste first. */
export function typeInto(field: { handleInput(data: string): void }, data: string): void {
  const pasted = pastedIn(data);
  const text = pasted && stripVTControlCharacters(pasted).replace(/[^\P{Cc}\t\r\n]/gu, '');
  field.handleInput(pasted ? PASTE_STARTS + text + PASTE_ENDS : data);
}
