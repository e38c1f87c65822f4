export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** The user usually opened a dialog themselves and is still looking at it. */
export const DIALOG_NEEDS_YOU_AFTER = MINUTE;
export const PERMISSION_GUESSED_AFTER = MINUTE;
/** Old versions give a final reply no stop reason, so only silence tells it from a preamble. */
export const UNMARKED_REPLY_ENDS_AFTER = 10 * SECOND;
export const STUCK_AFTER = 15 * MINUTE;
export const QUIET_AFTER = HOUR;
export const OLD_AFTER = 7 * DAY;
/** Two files that record one moment disagree by up to this much. */
export const SAME_MOMENT = 5 * SECOND;

export const FOCUS_SLACK = 2 * SECOND;
export const DESKTOP_ERROR_SLACK = MINUTE;
export const START_FAILS_AFTER = 10 * MINUTE;
export const FIRST_TRANSCRIPT_WITHIN = 10 * SECOND;
export const RETRY_WITHIN = DAY;
export const PRS_DONE_AFTER = DAY;
export const SUGGEST_IDLE_AFTER = 30 * DAY;
export const COMPACTION_SHOWN_FOR = HOUR;
export const HAND_OFF_WITHIN = DAY;
/** A row says that its hand-off was copied for this long, or until its context moves this far. */
export const HAND_OFF_COPY = { lasts: DAY, points: 5 };
export const REAP_AFTER = 14 * DAY;
/** Use elsewhere, as on claude.ai, counts against the same limits unseen. */
export const USAGE_STALE_AFTER = HOUR;
export const ARCHIVE_BATCH = 50;
/** The pane is for what is going on. The board has the rest. */
export const CLOSED_LISTED_FOR = HOUR;
export const PANE_ROWS = 200;
/** The end of a turn that took longer is worth a notification. */
export const LONG_WORK = MINUTE;
/** A finish that is heard of later than this happened while nobody was listening. */
export const NEWS_FOR = MINUTE;

export const HISTORY_DAYS = 180;
/** A transcript that is silent for longer in mid-turn was asleep, dead or waiting: not at work. */
export const LONGEST_SILENT_WORK = STUCK_AFTER;
/** A transcript can't tell a question that was left from a machine that slept. */
export const LONGEST_UNWATCHED_WAIT = HOUR;
/** While a session works or waits the hub takes its pulse, and one this late means that it slept. */
export const PULSE = { every: 15 * SECOND, asleepAfter: 45 * SECOND };

/** A format looks changed when this share of at least this many files lacks a field. */
export const UNDATED_RECORDS = { share: 0.2, atLeast: 5 };
export const UNREADABLE_TRANSCRIPTS = { share: 0.5, atLeast: 3 };

export const SMALL_WINDOW = 200_000;
export const LARGE_WINDOW = 1_000_000;
/** Unless told otherwise, Claude Code uses this much of a large window, from this version on. */
export const EARLY_COMPACTION = { window: 400_000, since: '2.1.358' };
/** Claude compacts by itself when this much of the window is left. */
export const COMPACTION_MARGIN = 33_000;
/** Shares of the point at which Claude compacts by itself. */
export const CONTEXT_LEVELS = { notice: 0.6, 'hand-off': 0.83, soon: 0.93 };

export const LABEL_LENGTH = 40;
export const LINE_LENGTH = 500;
export const TITLE_LENGTH = 200;
export const PATH_LENGTH = 1000;
export const MESSAGE_LENGTH = 6000;
