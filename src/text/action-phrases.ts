import type { Marking } from '../core/marking.ts';
import type { RefusalCode } from '../core/refusal.ts';
import type { Request } from '../core/request.ts';
import type { Session, Usage } from '../core/session.ts';
import type { ActionWords } from './en/actions.ts';
import type { BoardWords } from './en/board.ts';
import { clockTime, dotted, duration } from './phrases.ts';

type Words = BoardWords & ActionWords;

/** What is asked about first, because it can't be undone. */
export type Deed = keyof ActionWords['confirm'];

export function consequencesOf({ consequence }: Words, deed: Deed, { worktree }: Session) {
  if (deed !== 'delete') return [consequence[deed]];
  const ofWorktree = worktree ? [consequence.worktree(worktree)] : [];
  return [consequence.delete, ...ofWorktree, consequence.kept];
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

/** Why nothing can be done to a stale row. */
export const hostOfflineOf = (words: ActionWords, { host }: Session) =>
  words.refusal['host-offline'](host ?? '');

/** For a row with no request. */
export function whyNoAnswer(words: Words, session: Session, areOn?: boolean): string {
  const { evidence, state, host, stale } = session;
  if (stale) return hostOfflineOf(words, session);
  // Whether that hub takes answers is not known here, but one that did would be offering this.
  const wouldOffer = session.live && state !== 'working' && session.waitingOn?.kind !== 'dialog';
  if (host && wouldOffer) return words.refusal['host-answers-off'](host);
  if (!host && !areOn) return words.refusal['answers-off']('');
  if (!evidence.some(({ signal }) => signal === 'plugin')) return words.noAnswer.plugin;
  return words.noAnswer[state === 'working' ? 'working' : 'dialog'];
}

/** Why a request has left its row: a host that is out of sight may well be asking still. */
export const whyGone = (words: ActionWords, row?: Session) =>
  row?.stale ? hostOfflineOf(words, row) : words.withdrawn;
