import type { PullRequest, Session } from './session.ts';

const STATES = new Map<string, PullRequest['state']>([
  ['open', 'open'],
  ['draft', 'open'],
  ['merged', 'merged'],
  ['closed', 'closed'],
]);

export interface PullRequestCheck extends Omit<PullRequest, 'url' | 'number'> {
  at: number;
}

export const stateNamed = (name = '') => STATES.get(name.toLowerCase()) ?? 'unknown';

/** A list of one pull request, or none unless it has a web address: the page makes a link of it. */
export function pullRequest(url = '', number?: number, state = ''): PullRequest[] {
  const known = number ?? Number(/\/(\d+)\/?$/.exec(url)?.[1]);
  if (!/^https?:\/\/[!-~]{1,500}$/.test(url) || !Number.isSafeInteger(known)) return [];
  return [{ url, number: known, state: stateNamed(state) }];
}

export function mergePullRequests(...lists: (PullRequest[] | undefined)[]): PullRequest[] {
  if (!lists.some((list) => list?.length)) return [];
  const byUrl = new Map<string, PullRequest>();
  for (const pr of lists.flatMap((list) => list ?? [])) {
    if ((byUrl.get(pr.url)?.state ?? 'unknown') === 'unknown') byUrl.set(pr.url, pr);
  }
  return [...byUrl.values()];
}

export const isFinished = ({ state }: Pick<PullRequest, 'state'>) =>
  state === 'merged' || state === 'closed';

/**
 * Applies a check to a pull request, unless the agent already knows it has ended and the check
 * does not.
 */
export function checked(pr: PullRequest, check?: PullRequestCheck): PullRequest {
  if (!check || check.state === 'unknown' || (isFinished(pr) && !isFinished(check))) return pr;
  const { at, ...found } = check;
  return { ...pr, ...found };
}

/** The latest time at which it can have ended: only `gh` tells the time itself. */
export function endedBy({ closedAt }: PullRequest, check?: PullRequestCheck): number {
  return closedAt ?? (check && isFinished(check) ? check.at : Number.POSITIVE_INFINITY);
}

/** Merges sets of checks. A later set wins, except where its state is unknown. */
export function mergeChecks(...sets: ReadonlyMap<string, PullRequestCheck>[]) {
  const merged = new Map<string, PullRequestCheck>();
  for (const [url, check] of sets.flatMap((set) => [...set])) {
    if (check.state !== 'unknown') merged.set(url, check);
  }
  return merged;
}

/**
 * The address that the user means: one copied from any tab of a pull request, or a bare number
 * in the repository of another of the session's.
 */
export function addressOfTyped(typed: string, others: PullRequest[]): string | undefined {
  const number = /^#?(\d+)$/.exec(typed)?.[1];
  const address = number
    ? others.at(-1)?.url.replace(/\d+\/?$/, number)
    : /^.*?\/(?:pulls?|merge_requests|pull-requests)\/\d+(?=$|[/?#])/.exec(typed)?.[0];
  return pullRequest(address?.replace(/^(?=github\.com\/)/, 'https://'))[0]?.url;
}

/** The address of the one that the user means: linked by hand, else the latest that is still open. */
export const mainPullRequest = ({ prs, linkedPr }: Pick<Session, 'prs' | 'linkedPr'>) =>
  linkedPr ?? (prs.findLast((pr) => !isFinished(pr)) ?? prs.at(-1))?.url;
