import type { Marking } from '../core/marks/marking.ts';
import { takesPlugin } from '../core/session/agent.ts';
import type { RefusalCode } from '../core/session/refusal.ts';
import { type Answer, grantsIn, type Request } from '../core/session/request.ts';
import type { Session, Usage } from '../core/session/session.ts';
import type { ActionWords } from './en/actions.ts';
import type { BoardWords } from './en/board.ts';
import { clockTime, dotted, duration, withHost } from './phrases.ts';

type Words = BoardWords & ActionWords;

/** What is asked about first, because it can't be undone. */
export type JobAction = keyof ActionWords['confirm'];

export function confirmationOf(words: Words, jobAction: JobAction, session: Session) {
  const { consequence } = words;
  const what = withHost(words, words.quoted(session.title), session);
  const ofWorktree = session.worktree ? [consequence.worktree(session.worktree)] : [];
  const ofDelete = jobAction === 'delete' ? [...ofWorktree, consequence.kept] : [];
  const consequences = [consequence[jobAction], ...ofDelete];
  return { what, question: words.confirm[jobAction](what), consequences };
}

export function markedOf(words: Words, marking: Marking, what: string): string {
  if (marking.action === 'link' && !marking.url?.trim()) return words.unlinked(what);
  const until = marking.action === 'snooze' ? marking.until : 'woken';
  const time = until === 'woken' ? undefined : clockTime(words, until, Date.now());
  return words.marked[marking.action](what, time);
}

export function snoozeOf(words: Words, { snoozedUntil: until }: Session, now: number) {
  const time = typeof until === 'number' ? clockTime(words, until, now) : undefined;
  return until !== null && words.snoozedUntil(time);
}

export function refusalOf(words: Words, refusal: Error & { code: string; detail?: string }) {
  const { code, detail = '', message } = refusal;
  const isKnown = Object.hasOwn(words.refusal, code);
  return isKnown ? words.refusal[code as RefusalCode](detail) : words.failed(message);
}

export const limitOf = (words: Words, { profile, limit }: Usage) =>
  [profile, words.limit[limit]].filter(Boolean).join(' ');

export const usageOf = (words: Words, { percent, resetsAt }: Usage, now: number) =>
  dotted(`${percent}%`, words.left(duration(words, resetsAt - now)));

export function askingOf(words: Words, request: Request): string {
  if (request.kind === 'permission') return words.permission(request.tool, request.subagent);
  return request.kind === 'reply' ? words.reply : words.waiting[request.kind];
}

export function answeredOf(
  words: Words,
  { action }: Answer,
  { title }: Session,
  isQueued: boolean,
) {
  return (isQueued ? words.queuedFor : words.answered[action])(words.quoted(title));
}

/** What "Allow for this session" would add. It is empty where that is not offered. */
export function grantsNoteOf(words: Words, request: Request): string {
  const grants = grantsIn(request).map(({ kind, text }) => words.grant[kind](text));
  return grants.length > 0 ? words.grantsNote(dotted(...grants)) : '';
}

/** Why nothing can be done to a stale row. */
export const hostOfflineOf = (words: ActionWords, { host }: Session) =>
  words.refusal['host-offline'](host ?? '');

/** For a row with no request. */
export function whyNoAnswer(words: Words, session: Session, areOn?: boolean): string {
  const { evidence, state, host, stale } = session;
  if (stale) return hostOfflineOf(words, session);
  const isInTouch = evidence.some(({ signal }) => signal === 'plugin' || signal === 'daemon');
  if (!isInTouch && !takesPlugin(session)) return words.noAnswer.agent;
  // Whether that hub takes answers is not known here, but one that did would be offering this.
  const wouldOffer = session.live && state !== 'working' && session.waitingOn?.kind !== 'dialog';
  if (host && wouldOffer) return words.refusal['host-answers-off'](host);
  if (!host && !areOn) return words.refusal['answers-off']('');
  if (!isInTouch) return words.noAnswer.plugin;
  return words.noAnswer[state === 'working' ? 'working' : 'dialog'];
}

/** Why a request has left its row: a host that is out of sight may well be asking still. */
export const whyGone = (words: ActionWords, row?: Session) =>
  row?.stale ? hostOfflineOf(words, row) : words.withdrawn;
