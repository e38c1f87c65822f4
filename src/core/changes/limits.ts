// How much of a diff is shown. Another hub takes an answer of up to 4 MiB, which these stay under.
export const MOST_FILES = 3000;
export const ONE_FILE = { lines: 20_000, bytes: 2 ** 20 };
export const WHOLE_DIFF = { lines: 50_000, bytes: 3 * 2 ** 20 };
/** Of the files that two sessions have both edited, a row lists this many. */
export const MOST_OVERLAPPING_FILES = 50;
export const MOST_OVERLAPS = 20;
