import type { Settings } from '../config/settings.ts';
import type { Language } from '../text/language.ts';
import type { Words } from './output/words.ts';

/** One run of a command. */
export interface Invocation {
  operands: string[];
  /** What followed `--`, for a command that takes a text. */
  text?: string;
  settings: Settings;
  language: Language;
  words: Words;
  /** The built package's folder, which holds the page and the background hub's entry. */
  distDir: string;
}
