import type { PullRequest } from './session.ts';

const STATES = new Map<string, PullRequest['state']>([
  ['open', 'open'],
  ['draft', 'open'],
  ['merged', 'merged'],
  ['closed', 'closed'],
]);

/** None unless it is a web address, because the page makes a link of it. */
export function pullRequest(url = '', number?: number, state = ''): PullRequest[] {
  const known = number ?? Number(/\/(\d+)\/?$/.exec(url)?.[1]);
  if (!/^https?:\/\/[!-~]{1,500}$/.test(url) || !Number.isSafeInteger(known)) return [];
  return [{ url, number: known, state: STATES.get(state.toLowerCase()) ?? 'unknown' }];
}

export function mergePullRequests(...lists: (PullRequest[] | undefined)[]): PullRequest[] {
  const byUrl = new Map<string, PullRequest>();
  for (const pr of lists.flatMap((list) => list ?? [])) {
    if ((byUrl.get(pr.url)?.state ?? 'unknown') === 'unknown') byUrl.set(pr.url, pr);
  }
  return [...byUrl.values()];
}

export const isFinished = ({ state }: PullRequest) => state === 'merged' || state === 'closed';
