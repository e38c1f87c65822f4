// What a session asks of the user, and what the user may answer. Unlike a row, a request holds the
// whole text, so it is only ever in memory and only sent to whoever asks for it.

import type { Field, Request, Session } from './session.ts';

export type { Asking, Field, Grant, Question, Request } from './session.ts';

/** All that a row says of a request. */
export type Offer = Pick<Request, 'id' | 'kind'>;

export type Answer =
  /** With `forSession`, the request's `grants` too. */
  | { action: 'allow'; forSession?: boolean }
  /** With a message Claude goes on, and without one it stops and waits. */
  | { action: 'deny'; message?: string }
  /** One for each question, in order. */
  | { action: 'choose'; answers: string[] }
  | { action: 'reply'; text: string };

export const grantsIn = (request: Request) =>
  (request.kind === 'permission' && request.grants) || [];

/**
 * Where a reply goes: to the session's own offer or, failing that, to its queue, for which the
 * session's id stands. A hub of 0.2.0 has no queue, and its rows no `takesMessages`.
 */
export function replyOfferOf({ id, request, takesMessages }: Session): Offer | undefined {
  if (request?.kind === 'reply') return request;
  return takesMessages ? { id, kind: 'reply' } : undefined;
}

export const takesReply = (session: Session) => replyOfferOf(session) !== undefined;

/** What Answer opens. A session that works asks nothing, but a reply can be queued for it. */
export const offerOf = (session: Session): Offer | undefined =>
  session.request ?? (session.state === 'waiting' ? undefined : replyOfferOf(session));

export function fits(answer: Answer, request: Request): boolean {
  switch (answer.action) {
    case 'allow':
      if (answer.forSession) return grantsIn(request).length > 0;
      return request.kind === 'permission' || request.kind === 'plan';
    case 'deny':
      return request.kind !== 'reply';
    case 'choose':
      return request.kind === 'question' && answer.answers.length === request.questions.length;
    case 'reply':
      return request.kind === 'reply';
  }
}

/** As Claude Code words the answer to one question: the labels chosen, then what the user typed. */
export const answerOf = (chosen: string[], typed: string) =>
  [...chosen, typed.trim()].filter(Boolean).join(', ');

export type Permission = Extract<Request, { kind: 'permission' }>;
export type EditDiff = NonNullable<Permission['diff']>;

/** What a call that waits for its permission would do to a file. */
export interface ProposedEdit {
  /** The names of the arguments that `pieces` say all of. */
  replaces: string[];
  pieces: { before: string; after: string }[];
  /** The file, if the one piece is to be the whole of it. */
  overwrites?: string;
}

/** The arguments that a request's diff does not show. */
export const fieldsBeside = ({ fields, diff }: Permission) =>
  fields.filter(({ name }) => !diff?.replaces.includes(name));

/** For an edit that has no diff, as from an older hub: what goes, and what comes. */
export function signOf({ name }: Field): '-' | '+' | undefined {
  if (name === 'old_string') return '-';
  return ['new_string', 'content', 'new_source'].includes(name) ? '+' : undefined;
}
