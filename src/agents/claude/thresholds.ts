// The times and shares by which Claude Code's files are judged.
import { HOUR, MINUTE, SECOND } from '../../core/thresholds.ts';

/** The user usually opened a dialog themselves and is still looking at it. */
export const DIALOG_NEEDS_YOU_AFTER = MINUTE;
export const PERMISSION_GUESSED_AFTER = MINUTE;
/** Old versions give a final reply no stop reason, so only silence tells it from a preamble. */
export const UNMARKED_REPLY_ENDS_AFTER = 10 * SECOND;
/** Claude Code fires a schedule once it is idle, so one that is this late was dropped. */
export const WAKES_WITHIN = 2 * MINUTE;
/** Claude Code registers within this time, unless a dialog holds it up. */
export const REGISTERS_WITHIN = 10 * SECOND;
export const FOCUS_SLACK = 2 * SECOND;
export const DESKTOP_ERROR_SLACK = MINUTE;
export const START_FAILS_AFTER = 10 * MINUTE;
export const FIRST_TRANSCRIPT_WITHIN = 10 * SECOND;
export const COMPACTION_SHOWN_FOR = HOUR;
/** Use elsewhere, as on claude.ai, counts against the same limits unseen. */
export const USAGE_STALE_AFTER = HOUR;
/** A format looks changed when this share of at least this many files lacks a field. */
export const UNDATED_RECORDS = { share: 0.2, atLeast: 5 };
export const UNREADABLE_TRANSCRIPTS = { share: 0.5, atLeast: 3 };
