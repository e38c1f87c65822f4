import { type Clock, latest } from '../clock.ts';
import { type Marks, marksInForce } from '../marks/marks.ts';
import {
  checked,
  endedBy,
  mergePullRequests,
  type PullRequestCheck,
  pullRequest,
} from './pull-requests.ts';
import type { PullRequest } from './session.ts';
import type { AgentFields, Snapshot } from './snapshot.ts';

/** A snapshot with the user's marks applied: all that the pile rules need of one session. */
export interface ResolvedSession extends AgentFields {
  snapshot: Snapshot;
  /** The stored marks that have not ended. */
  marks: Marks;
  pinned: boolean;
  /** A turn finished, or failed, after the user last looked. */
  unseen: boolean;
  /** It ended with others, as in a shutdown, and not because the user closed it. */
  wasOpen?: boolean;
  /** The latest time at which the last of its pull requests can have ended. */
  prsEndedAt: number;
}

export interface SessionInputs {
  snapshot: Snapshot;
  stored?: Marks;
  wasOpen?: boolean;
  /** One for each of `pullRequestsOf`. */
  checks: (PullRequestCheck | undefined)[];
}

export function resolveSession(
  { snapshot, stored = {}, checks, wasOpen }: SessionInputs,
  clock: Clock,
): ResolvedSession {
  const { fields, needsUser, times, listing } = snapshot;
  const { state, since } = fields;
  const troubleAt = needsUser || state === 'error' ? since : 0;
  const happenings = { promptedAt: times.promptedAt, troubleAt, stateSince: since };
  const marks = marksInForce(stored, happenings, clock);
  const lookedAt = latest(times.lookedAt, marks.readAt);
  const unseen = state === 'error' ? since >= lookedAt : times.finishedAt > lookedAt;
  const prs = pullRequestsOf(snapshot, stored).map((pr, index) => checked(pr, checks[index]));
  // The spread is not first, for the reason given in `rowOf`.
  return {
    snapshot,
    ...fields,
    title: marks.alias ?? fields.title,
    prs,
    marks,
    wasOpen,
    pinned: marks.pinned ?? listing?.starred ?? false,
    unseen: unseen || marks.unreadAt !== undefined,
    prsEndedAt: latest(...prs.map((pr, index) => endedBy(pr, checks[index]))),
  };
}

export function pullRequestsOf({ fields }: Snapshot, marks?: Marks): PullRequest[] {
  return marks?.linkedPr ? mergePullRequests(fields.prs, pullRequest(marks.linkedPr)) : fields.prs;
}
