export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const STUCK_AFTER = 15 * MINUTE;
/** How long a wait stays out of the counts after the user has attached to it, or left it. */
export const ATTACHED_FOR = 5 * MINUTE;
export const QUIET_AFTER = HOUR;
export const OLD_AFTER = 7 * DAY;
/** Two files that record one moment disagree by up to this much. */
export const SAME_MOMENT = 5 * SECOND;

export const RETRY_WITHIN = DAY;
export const PRS_DONE_AFTER = DAY;
export const SUGGEST_IDLE_AFTER = 30 * DAY;
export const HAND_OFF_WITHIN = DAY;
/** A row says that its hand-off was copied for this long, or until its context moves this far. */
export const HAND_OFF_COPY = { lasts: DAY, points: 5 };
export const REAP_AFTER = 14 * DAY;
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

export const LABEL_LENGTH = 40;
export const LINE_LENGTH = 500;
export const TITLE_LENGTH = 200;
export const PATH_LENGTH = 1000;
export const MESSAGE_LENGTH = 6000;
