// Replies that wait for a session's turn to end. A row says that they are there, and never what they say.
import { SECOND } from '../thresholds.ts';
import type { Notice, Queued, Session, Signal } from './session.ts';

export const MOST_QUEUED = 20;
export const STARTS_WITHIN = 30 * SECOND;

export interface Queue {
  /** By session, oldest first. A list that has changed is a new one. */
  all: ReadonlyMap<string, Queued[]>;
  /** Whether the hub takes messages. */
  isOpen: boolean;
}

export const pendingIn = (queued: Queued[]) => queued.filter(({ unsent }) => !unsent);
export const unsentIn = (queued: Queued[]) => queued.filter(({ unsent }) => unsent);

/** Anywhere else a prompt would cut in, be taken for a dialog's answer, or go unheard. */
export const isAtRest = ({ state, suspended }: Pick<Session, 'state' | 'suspended'>) =>
  (state === 'idle' || state === 'error') && !suspended;

/** It works, or is about to start on a queued reply. */
export const hasWorkAhead = (session: Session) =>
  session.state === 'working' || (isAtRest(session) && pendingIn(session.queued ?? []).length > 0);

/** A new job is idle until its process has come up and taken the prompt. */
export function isStarting({ state, since, evidence }: Session, now: number): boolean {
  const findingOf = (from: Signal) => evidence.find(({ signal }) => signal === from)?.finding;
  const hasBegun =
    findingOf('job') !== 'working' || (findingOf('transcript') ?? 'empty') !== 'empty';
  return state === 'idle' && !hasBegun && now < since + STARTS_WITHIN;
}

export const isAtLimit = ({ error, archive }: Session) => error?.kind === 'limit' && !archive;

/** Its row may be far down the board, so a reply that was not sent is a notice too. */
export const unsentNotices = (sessions: Session[]): Notice[] =>
  sessions.flatMap(({ queued, title }) => {
    const count = unsentIn(queued).length;
    return count > 0 ? { code: 'reply-unsent', count, path: title } : [];
  });
