import type { Language } from '../text/language.ts';
import type { Settings } from './settings.ts';
import type { Words } from './words.ts';

/** One run of a command. */
export interface Invocation {
  operands: string[];
  settings: Settings;
  language: Language;
  words: Words;
  /** The built package's folder, which holds the page and the background hub's entry. */
  distDir: string;
}
