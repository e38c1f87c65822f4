// Makes words of the hub's codes and timestamps, the same way on every surface.

import type { ChannelName } from '../core/alerts/alert.ts';
import { headCounts } from '../core/board/order.ts';
import { isOutOfSight } from '../core/board/remote.ts';
import { isGuess, percentOf } from '../core/session/context.ts';
import type { OpenResult, Place } from '../core/session/destination.ts';
import { pendingIn, unsentIn } from '../core/session/queue.ts';
import type {
  Context,
  Notice,
  Pile,
  PullRequest,
  Remote,
  Session,
} from '../core/session/session.ts';
import { DAY, HOUR, MINUTE } from '../core/thresholds.ts';
import type { BoardWords } from './en/board.ts';

/** For terminals. Each pile has a mark as well as a word, so that none depends on colour. */
export const MARKS: Record<Pile, string> = {
  'needs-you': '!',
  stuck: '✕',
  unread: '◆',
  working: '●',
  recent: '○',
  archive: '–',
};

export function markOf({ pile, state, shells, needsAttention }: Session): string {
  return state === 'idle' && shells > 0 && !needsAttention ? '◌' : MARKS[pile];
}

export const dotted = (...parts: (string | false | null | undefined)[]) =>
  parts.filter(Boolean).join(' · ');

export function duration(words: BoardWords, ms: number): string {
  if (ms < MINUTE) return words.underAMinute;
  if (ms < HOUR) return words.minutes(Math.floor(ms / MINUTE));
  return ms < 2 * DAY ? words.hours(Math.floor(ms / HOUR)) : words.days(Math.floor(ms / DAY));
}

export function ago(words: BoardWords, ms: number): string {
  return ms < MINUTE ? words.justNow : words.ago(duration(words, ms));
}

export function clockTime(words: BoardWords, at: number, now: number): string {
  const today = new Date(at).toDateString() === new Date(now).toDateString();
  const day = today ? {} : ({ month: 'short', day: 'numeric' } as const);
  return new Date(at).toLocaleString(words.locale, { ...day, hour: 'numeric', minute: '2-digit' });
}

/** How long it has waited or worked; for a session at rest, how long ago it last did anything. */
export function timeOf(words: BoardWords, session: Session, now: number): string {
  const { pile, state, since, lastActiveAt } = session;
  if (pile === 'stuck' && state === 'working') return duration(words, now - lastActiveAt);
  const ongoing = pile === 'needs-you' || pile === 'stuck' || pile === 'working';
  return ongoing ? duration(words, now - since) : ago(words, now - lastActiveAt);
}

/** A header's first words, unless nothing waits at all. */
export function callOf(
  words: BoardWords & { needYou: (count: number) => string },
  sessions: Session[],
): string {
  const { needing, stillWaiting } = headCounts(sessions);
  return dotted(
    needing > 0 && words.needYou(needing),
    stillWaiting > 0 && words.stillWaiting(stillWaiting),
  );
}

/** The state in a few words: what it waits on, what it is doing, or how it ended. */
export function statusOf(words: BoardWords, session: Session, now: number): string {
  const status = lastKnownOf(words, session, now);
  // In front, where no narrow row can cut it off.
  return session.stale ? words.remotes.stale(status) : status;
}

function lastKnownOf(words: BoardWords, session: Session, now: number): string {
  const { archive, waitingOn, error, state, pile, certain, shells } = session;
  if (archive)
    return dotted(
      words.archiveReason[archive.reason],
      archive.heldBy && words.heldBy[archive.heldBy],
    );
  if (session.suspended) return words.suspended;
  if (waitingOn) {
    const { kind, tool, subagent = false, teammate } = waitingOn;
    if (kind !== 'permission') return dotted(teammate, words.waiting[kind]);
    if (teammate) return words.teammatePermission(teammate, tool);
    return certain ? words.permission(tool, subagent) : words.maybePermission(tool);
  }
  if (error) {
    const resets = error.resetsAt && words.resets(clockTime(words, error.resetsAt, now));
    return dotted(
      (error.cause && words.cause[error.cause]) ?? words.failure[error.kind],
      resets || undefined,
    );
  }
  if (state === 'working') {
    const doing = doingOf(words, session) ?? words.state.working;
    return pile === 'stuck' ? words.lastSeen(ago(words, now - session.lastActiveAt), doing) : doing;
  }
  const rest = session.wakesAt ? wakingOf(words, session.wakesAt - now) : restOf(words, session);
  const { asks, failedCommand } = session;
  const goesWithoutSaying = asks && (rest === words.finished || rest === words.state.idle);
  return dotted(
    asks && words.asksYou,
    !goesWithoutSaying && rest,
    failedCommand && words.failedCommand[failedCommand],
    shells > 0 && words.shells(shells),
  );
}

function wakingOf(words: BoardWords, ms: number): string {
  // Rounded, so that a wake-up in 15 minutes doesn't read 14 a second later.
  return words.wakesIn(duration(words, ms < MINUTE ? ms : ms + MINUTE / 2));
}

function restOf(
  words: BoardWords,
  { pile, ended, prompted, live, certain, where, evidence }: Session,
): string {
  if (pile === 'needs-you') return words.saysItNeedsYou;
  const isStopped = evidence.some(
    ({ signal, finding }) => signal === 'job' && finding === 'stopped',
  );
  if (isStopped && !live) return words.stoppedJob;
  if (ended) return words.ended[ended];
  if (pile === 'unread') return words.finished;
  if (!prompted) return words.notPrompted;
  return !live && certain && where !== 'background' ? words.closed : words.state.idle;
}

export function doingOf(words: BoardWords, { doing, subagents }: Session): string | undefined {
  if (!doing) return undefined;
  if (doing.activity === 'delegating' && subagents > 0) return words.subagents(subagents);
  return words.doing[doing.activity](doing.subject);
}

/** Claude's own words: its question or summary, else its note on a command, else its plan step. */
export function asideOf(words: BoardWords, session: Session): string | undefined {
  const { line, doing, tasks, state, archive } = session;
  if (archive) return undefined;
  if (line) return session.asks ? words.quoted(line) : line;
  const note = doing?.note && words.quoted(doing.note);
  if (state === 'waiting') {
    // What would run comes first: the note is only what Claude says of it.
    const subject = doing?.subject !== session.waitingOn?.tool && doing?.subject;
    return dotted(subject, note) || undefined;
  }
  if (note) return note;
  return state === 'working' && tasks?.step ? words.step(tasks.step) : undefined;
}

/** What qualifies the state: a queued reply, that it is a guess, or that several processes share it. */
export function caveatsOf(words: BoardWords, session: Session): string {
  return dotted(queueOf(words, session), doubtsOf(words, session));
}

function doubtsOf(words: BoardWords, session: Session): string {
  const { certain, state, processes, archive } = session;
  const guessed = !certain && !archive && (state === 'working' || state === 'waiting');
  const shared = processes > 1 && words.processes(processes);
  return dotted(guessed && words.guess, shared);
}

/**
 * The status and its caveats, for a row that goes on with an aside. A waiting session's aside is
 * what it asks, which would pass for the text of the reply if it came after "Reply queued".
 */
export function fullStatusOf(words: BoardWords, session: Session, now: number): string {
  const status = statusOf(words, session, now);
  return session.state === 'waiting'
    ? dotted(queueOf(words, session), status, doubtsOf(words, session))
    : dotted(status, caveatsOf(words, session));
}

/** Japanese has no space after its full stop. */
export const prose = (sentences: string[]) =>
  sentences.filter(Boolean).join(' ').replaceAll('。 ', '。');

/** A command may be newer than the hub that it asks, whose rows then have no `queued`. */
export function queueOf({ queue }: BoardWords, { queued = [] }: Session): string {
  const [pending, unsent] = [pendingIn(queued), unsentIn(queued)];
  const cause = unsent[0]?.unsent;
  return dotted(
    cause && queue.unsent(unsent.length, queue.cause[cause]),
    pending.length > 0 && queue.queued(pending.length),
  );
}

export const percent = (context: Context) => `${isGuess(context) ? '~' : ''}${percentOf(context)}%`;

/** For a row, which says nothing of its context until that matters. */
export function contextOf(words: BoardWords, session: Session, now: number): string {
  const { context, contextLevel, compactedAt } = session;
  if (context && contextLevel)
    return dotted(words.context(percent(context)), words.level[contextLevel]);
  return compactedAt ? words.compacted(ago(words, now - compactedAt)) : '';
}

/** Once the cache is cold, the next turn pays for the whole context again. */
export function warmthOf(words: BoardWords, session: Session, now: number): string {
  const { cacheExpiresAt, pile, live } = session;
  const left =
    live && (pile === 'needs-you' || pile === 'unread') ? (cacheExpiresAt ?? 0) - now : 0;
  return left > 0 ? words.cacheWarm(duration(words, left)) : '';
}

export const dollars = ({ locale }: BoardWords, amount: number) =>
  amount.toLocaleString(locale, { style: 'currency', currency: 'USD' });

export const pullRequestOf = (words: BoardWords, { number, state }: PullRequest) =>
  `#${number} ${words.prState[state]}`.trim();

export function noticeOf(
  words: BoardWords,
  { code, count, path = '', cause = '' }: Notice,
): string {
  if (!isChannelFault(code)) return words.notice[code](count, path);
  const channel = code.replace('-failed', '') as ChannelName;
  return words.alerts.failed[channel](causeOf(words, channel, cause));
}

const isChannelFault = (code: string): code is `${ChannelName}-failed` => code.endsWith('-failed');

/** Why a channel of alerts failed, with the code that says so. */
export function causeOf(words: BoardWords, channel: ChannelName, fault: string): string {
  const causes = words.alerts.cause[channel];
  const known = causes[fault] ?? (/^\d+$/.test(fault) ? causes.status : undefined);
  return `${known ?? causes.other} (${fault})`;
}

/** In two words each, the hosts whose sessions may need the user unseen. */
export const absencesOf = (words: BoardWords, remotes: Remote[] = []) =>
  remotes.filter(isOutOfSight).map(({ host, state }) => words.remotes.state[state](host));

/** For what names one session and has no row beside it. */
export const withHost = (words: BoardWords, name: string, { host }: Session) =>
  host ? words.remotes.on(name, host) : name;

/** What is wrong with a host, and what to do about it. Empty if nothing is. */
export function adviceOf(words: BoardWords, { host, trouble, detail, omitted }: Remote): string {
  const { remotes } = words;
  if (!trouble) return omitted > 0 ? remotes.omitted(host, omitted) : '';
  return [remotes.trouble[trouble](host), detail && remotes.said(detail)].filter(Boolean).join(' ');
}

export function placeOf(words: BoardWords, { host, app, tmux, tty, pid }: Place): string {
  return dotted(
    host,
    app,
    tmux && words.tmuxPane(tmux),
    tty,
    pid !== undefined && words.process(pid),
  );
}

export function openResultOf(words: BoardWords, opened: OpenResult): string {
  if (opened.outcome === 'link') return words.openingApp;
  if (opened.outcome === 'directions') return words.detour[opened.detour];
  const { host, app = '', tmux } = opened.place;
  const place = tmux ? words.tmuxPane(tmux) : app;
  return words.went(host ? words.remotes.on(place, host) : place);
}

/** With the place and the command, on lines of their own, where there are only directions. */
export function openResultInFull(words: BoardWords, opened: OpenResult): string {
  if (opened.outcome !== 'directions') return openResultOf(words, opened);
  const { place, command } = opened;
  const where = placeOf(words, place);
  // The command names the host too.
  const lines = [openResultOf(words, opened), !(command && where === place.host) && where, command];
  return lines.filter(Boolean).join('\n');
}
