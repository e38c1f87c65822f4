// The real `gh`, against a mock of GitHub.
import { expect, onTestFinished, test, vi } from 'vitest';
import { askGh } from '../../src/system/gh.ts';
import { run } from '../../src/system/run.ts';
import { job, mockGitHub, status, TOKEN } from '../support/github.js';
import { Home } from '../support/home.js';
import { newsFrom, staged } from '../support/hub.js';
import { prLink } from '../support/records.js';

const CLOSED_AT = '2026-03-01T12:00:00Z';
const refusal = (type, message) => ({ body: { errors: [{ type, message }] } });

/** Asks as the hub does, with the scratch home's environment for the hub's. */
async function ask(pull, { env, host = 'github.com' } = {}) {
  const home = new Home();
  const { calls } = await mockGitHub(home, { 7: pull });
  onTestFinished(vi.unstubAllEnvs);
  const wanted = { ...home.env, ...env };
  for (const name of Object.keys({ ...process.env, ...wanted })) vi.stubEnv(name, wanted[name]);
  return { answer: await askGh(`https://${host}/acme/shop/pull/7`, run), calls };
}

const many = Array.from({ length: 100 }, (_, n) => job(`shard ${n}`, 'SUCCESS'));

// biome-ignore format: a table
test.each([
  ['nothing yet', { mergeable: 'UNKNOWN' }, {}],
  ['checks passed or skipped', { checks: [job('a', 'SUCCESS'), job('b', 'SKIPPED'), status('deploy', 'SUCCESS')] }, { checks: 'passing' }],
  ['a job still running', { checks: [job('a', 'SUCCESS'), job('b', null)] }, { checks: 'pending' }],
  ['a status still pending', { checks: [job('a', 'SUCCESS'), status('deploy', 'PENDING')] }, { checks: 'pending' }],
  ['a failed status', { checks: [job('a', null), status('deploy', 'ERROR')] }, { checks: 'failing' }],
  ['a failure that then passed', { checks: [job('a', 'SUCCESS', { hour: 2 }), job('a', 'FAILURE')] }, { checks: 'passing' }],
  ['a failure that is queued again', { checks: [job('a', 'FAILURE'), { ...job('a', null), status: 'QUEUED', startedAt: null }] }, { checks: 'pending' }],
  ['a namesake in another workflow', { checks: [job('a', 'FAILURE'), job('a', 'SUCCESS', { hour: 2, workflow: 'Docs' })] }, { checks: 'failing' }],
  ['a failure on the second page', { checks: [...many, job('last', 'FAILURE')] }, { checks: 'failing' }],
  ['an approval', { reviewDecision: 'APPROVED' }, { review: 'approved' }],
  ['a review to come', { reviewDecision: 'REVIEW_REQUIRED' }, { review: 'required' }],
  ['changes requested, and a conflict', { reviewDecision: 'CHANGES_REQUESTED', mergeable: 'CONFLICTING' }, { review: 'changes-requested', conflicts: true }],
  ['an end', { state: 'CLOSED', closedAt: CLOSED_AT, checks: [job('a', 'FAILURE')] }, { state: 'closed', closedAt: Date.parse(CLOSED_AT) }],
])('a pull request with %s', async (_, pull, expected) => {
  expect((await ask(pull)).answer).toStrictEqual({ state: 'open', ...expected });
});

// biome-ignore format: a table
test.each([
  ['no such pull request', undefined, {}, 'unknown'],
  ['a fault at GitHub', { http: 502, body: { message: 'Bad Gateway' } }, {}, 'unknown'],
  ['no sign-in', {}, { GH_TOKEN: undefined }, 'unavailable'],
  ['a revoked token', { http: 401, body: { message: 'Bad credentials' } }, {}, 'unavailable'],
  ['the rate limit', refusal('RATE_LIMITED', 'API rate limit exceeded for user ID 1.'), {}, 'unavailable'],
])('with %s, the hub learns whether other pull requests are worth asking about', async (_, pull, env, expected) => {
  expect((await ask(pull, { env })).answer).toBe(expected);
});

test('a token that may not read checks still gets the rest', async () => {
  const forbidden = refusal('FORBIDDEN', 'Resource not accessible by personal access token');
  const pull = (query) =>
    /statusCheckRollup/.test(query) ? forbidden : { reviewDecision: 'APPROVED' };
  expect((await ask(pull)).answer).toEqual({ state: 'open', review: 'approved' });
});

test('variables that force colour don’t spoil the answer', async () => {
  const env = { CLICOLOR_FORCE: '1', GH_FORCE_TTY: '80' };
  expect((await ask({}, { env })).answer).toEqual({ state: 'open' });
});

test.each([
  ['git.acme.test', ['token for-acme']],
  ['stranger.test', []],
])('an address on %s gets the tokens %j', async (host, expected) => {
  const env = { GH_HOST: 'git.acme.test', GH_ENTERPRISE_TOKEN: 'for-acme' };
  const { calls } = await ask({}, { env, host });
  expect([...new Set(calls.flatMap(({ authorization }) => authorization || []))]).toEqual(expected);
});

test('the hub asks only once somebody looks, settles a merged session, and remembers', async () => {
  const { home, shipped, stuck } = staged((stage) => ({
    shipped: stage.closed('Shipped', { records: [prLink(7)] }),
    stuck: stage.closed('Stuck', { records: [prLink(8)] }),
  }));
  const { calls, asked } = await mockGitHub(home, {
    7: () => ({ state: 'MERGED', closedAt: new Date() }),
    8: { checks: [job('a', 'FAILURE')], reviewDecision: 'APPROVED', mergeable: 'CONFLICTING' },
  });
  const hub = await home.hub();
  expect(await hub.session(shipped.id)).toMatchObject({ section: 'active' });
  expect(calls).toEqual([]);

  newsFrom(hub);
  const settled = { section: 'settled', prs: [{ state: 'merged' }] };
  const open = { prs: [{ state: 'open', checks: 'failing', review: 'approved', conflicts: true }] };
  await expect.poll(() => hub.session(shipped.id)).toMatchObject(settled);
  await expect.poll(() => hub.session(stuck.id)).toMatchObject(open);
  expect(asked().toSorted()).toEqual([7, 8]);
  expect(calls[0]).toMatchObject({ host: 'api.github.com', authorization: `token ${TOKEN}` });

  await hub.kill();
  expect((await home.list()).sessions).toMatchObject([open, settled]);
});
