import type { Session } from '../session/session.ts';
import { LONG_WORK, NEWS_FOR, SAME_MOMENT } from '../thresholds.ts';

export const ALERT_KINDS = ['needs-you', 'failed', 'finished', 'reminder'] as const;

export interface Alert {
  kind: (typeof ALERT_KINDS)[number];
  session: Session;
  /** How long a finished turn worked. */
  worked?: number;
}

/** What one notification holds: an alert, or the several of a burst. */
export type Alerts = [Alert, ...Alert[]];

export interface AlertText {
  title: string;
  body: string;
}

/** The ways in which the hub itself reaches the user. */
export type ChannelName = 'desktop' | 'push' | 'program';
/** The surfaces that can ask for alerts on their event stream. */
export const LISTENERS = ['page', 'inbox'] as const;
export type Listener = (typeof LISTENERS)[number];

/** How a test went. A `fault` is an HTTP status, an exit code, a signal or the system's code. */
export interface Tested {
  channels: { name: ChannelName; fault?: string }[];
  listeners: Listener[];
}

export interface AlertSettings {
  desktop: boolean;
  push?: string;
  program?: string;
  /** In ms. A `remindAfter` of 0 is never. */
  pushAfter: number;
  remindAfter: number;
}

/** A session's state and its start, which together tell one event from another. */
export type Moment = Pick<Session, 'state' | 'since'>;

/** The plugin and the transcript each date a failure, and not quite alike. */
export const isSameEvent = (one: Moment, other: Moment) =>
  one.state === other.state &&
  Math.abs(one.since - other.since) <= (one.state === 'error' ? SAME_MOMENT : 0);

/** Whether the user has yet to answer, read or put off what `event` was about. */
export function isPending(event: Moment, row: Session | undefined): row is Session {
  if (!row || row.stale || !isSameEvent(event, row)) return false;
  return row.needsAttention || (row.pile === 'unread' && !row.snoozedUntil);
}

export type CallState = Pick<
  Session,
  'state' | 'pile' | 'since' | 'needsAttention' | 'snoozedUntil' | 'stale' | 'joinedAt'
>;

/** Whether the session's state began while its host was offline, and so arrived late. */
export const isBacklog = ({ since, joinedAt }: Pick<Session, 'since' | 'joinedAt'>) =>
  Boolean(joinedAt && since <= joinedAt);

/** When a row's snooze ran out, if it has. Another machine ends one by its own clock. */
export function snoozeEndOf({ snoozedUntil, joinedAt }: CallState, now: number) {
  const slack = joinedAt ? SAME_MOMENT : 0;
  return typeof snoozedUntil === 'number' && snoozedUntil <= now + slack ? snoozedUntil : undefined;
}

/** Whether a row's change is a new call for the user, rather than an old one or their own doing. */
export function callsForUser(
  before: CallState | undefined,
  after: CallState,
  now: number,
): boolean {
  if (!after.needsAttention) return false;
  if (isBacklog(after) && (before?.stale || before?.joinedAt !== after.joinedAt)) return false;
  if (!before || before.state !== after.state || after.since > before.since) return true;
  if (before.needsAttention) return false;
  if (before.snoozedUntil) return snoozeEndOf(before, now) !== undefined;
  return before.pile !== after.pile && before.pile !== 'archive';
}

/** How long a turn has worked after a change, given how long before. Its waits don't count. */
export function workedAfter(worked: number, before: Session, after: Session): number {
  if (before.state === 'working') return worked + Math.max(0, after.since - before.since);
  if (before.state === after.state) return worked;
  // A guessed state is dated from the start of its turn, and so holds the earlier work already.
  return before.state === 'waiting' && after.since >= before.since ? worked : 0;
}

/**
 * Whether a row says that long work has just finished. An interrupt or a denial counts as looking,
 * so it leaves nothing unread. The registry may say idle a moment before the transcript says why.
 */
export function finishedLongWork(session: Session, worked: number, now: number): boolean {
  const { state, unread, since, needsAttention, snoozedUntil, where } = session;
  if (state !== 'idle' || !unread || needsAttention || snoozedUntil) return false;
  if (session.stale || isBacklog(session)) return false;
  return where !== 'automated' && worked > LONG_WORK && now - since < NEWS_FOR;
}
