export const LANGUAGES = ['en', 'ja'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The first of these tags or locale names that we speak, such as `ja-JP` or `ja_JP.UTF-8`. */
export function pickLanguage(tags: readonly (string | null | undefined)[]): Language {
  const spoken = tags.map((tag) =>
    LANGUAGES.find((language) => tag?.toLowerCase().split(/[-_.]/)[0] === language),
  );
  return spoken.find(Boolean) ?? 'en';
}
