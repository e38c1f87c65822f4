// Makes words of the hub's codes and timestamps, the same way on every surface.
import { isGuess, percentOf } from '../core/context.ts';
import type { Arrival, Place } from '../core/destination.ts';
import { isOutOfSight } from '../core/remote.ts';
import type { Context, Notice, Pile, PullRequest, Remote, Session } from '../core/session.ts';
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
  if (waitingOn) {
    const { kind, tool, subagent = false } = waitingOn;
    if (kind !== 'permission') return words.waiting[kind];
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
  return dotted(restOf(words, session), shells > 0 && words.shells(shells));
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
  if (line) return line;
  if (doing?.note) return words.quoted(doing.note);
  if (state === 'waiting')
    return doing?.subject === session.waitingOn?.tool ? undefined : doing?.subject;
  return state === 'working' && tasks?.step ? words.step(tasks.step) : undefined;
}

/** What qualifies the state: that it is a guess, or that several processes share the session. */
export function caveatsOf(
  words: BoardWords,
  { certain, state, processes, archive }: Session,
): string {
  const guessed = !certain && !archive && (state === 'working' || state === 'waiting');
  return dotted(guessed && words.guess, processes > 1 && words.processes(processes));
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

export const noticeOf = (words: BoardWords, { code, count, path = '' }: Notice) =>
  words.notice[code](count, path);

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

export function arrivalOf(words: BoardWords, arrival: Arrival): string {
  if (arrival.outcome === 'link') return words.openingApp;
  if (arrival.outcome === 'directions') return words.detour[arrival.detour];
  const { host, app = '', tmux } = arrival.place;
  const place = tmux ? words.tmuxPane(tmux) : app;
  return words.went(host ? words.remotes.on(place, host) : place);
}

/** With the place and the command, on lines of their own, where there are only directions. */
export function arrivalInFull(words: BoardWords, arrival: Arrival): string {
  const details =
    arrival.outcome === 'directions' ? [placeOf(words, arrival.place), arrival.command] : [];
  return [arrivalOf(words, arrival), ...details].filter(Boolean).join('\n');
}
