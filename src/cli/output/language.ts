import { type Language, pickLanguage } from '../../text/language.ts';

/** The one chosen, else the system's. */
export function languageOf(chosen: string | undefined): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  return pickLanguage([
    chosen,
    LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale,
  ]);
}
