import { expect, test } from 'vitest';
import { askGh } from './gh.ts';

const URL = 'https://github.com/acme/shop/pull/7';
const said = (view: object) => ({ ok: true, code: 0, stdout: JSON.stringify(view), stderr: '' });
const job = (name: string, conclusion: string, hour = 1) => ({
  __typename: 'CheckRun',
  name,
  workflowName: 'CI',
  status: conclusion ? 'COMPLETED' : 'IN_PROGRESS',
  conclusion,
  startedAt: `2026-03-01T0${hour}:00:00Z`,
});
const status = (state: string) => ({ __typename: 'StatusContext', context: 'deploy', state });
const checks = (...statusCheckRollup: object[]) => ({ statusCheckRollup });

// biome-ignore format: a table
test.each([
  ['nothing yet', { ...checks(), reviewDecision: '', mergeable: 'UNKNOWN' }, {}],
  ['passed or skipped', checks(job('a', 'SUCCESS'), job('b', 'SKIPPED'), status('SUCCESS')), { checks: 'passing' }],
  ['one still running', checks(job('a', 'SUCCESS'), job('b', '')), { checks: 'pending' }],
  ['a failure beside a running one', checks(job('a', ''), status('ERROR')), { checks: 'failing' }],
  ['a failure that was run again', checks(job('a', 'SUCCESS', 2), job('a', 'FAILURE')), { checks: 'passing' }],
  ['a review and a conflict', { reviewDecision: 'CHANGES_REQUESTED', mergeable: 'CONFLICTING' }, { review: 'changes-requested', conflicts: true }],
  ['a merged one, which has none', { state: 'MERGED', ...checks(job('a', 'FAILURE')) }, { state: 'merged' }],
])('gh on a pull request with %s', async (_, view, expected) => {
  const answer = await askGh(URL, async () => said({ state: 'OPEN', closedAt: null, ...view }));
  expect(answer).toStrictEqual({ state: 'open', ...expected });
});

test('a token that may not read checks still gets the rest', async () => {
  const stderr = 'GraphQL: Resource not accessible by personal access token';
  const answer = await askGh(URL, async (_, args) =>
    args.join().includes('statusCheckRollup')
      ? { ok: false, code: 1, stdout: '', stderr }
      : said({ state: 'OPEN', reviewDecision: 'APPROVED' }),
  );
  expect(answer).toEqual({ state: 'open', review: 'approved' });
});
