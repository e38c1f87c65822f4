import { EventEmitter } from 'node:events';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../core/thresholds.ts';
import { PullRequestCache } from '../../store/pull-requests.ts';
import { askGh } from '../../system/gh.ts';
import { PullRequestChecker } from './pr-checker.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'] }));
afterEach(() => void vi.useRealTimers());

const OPEN = { stdout: '{"state":"OPEN","closedAt":null}', code: 0 };

/** Plays an hour of the board's beats, and gives the time of each call to gh. */
async function hourOf({
  idle = 0,
  count = 1,
  gh = OPEN,
  isInDemand = true,
  hurries = false,
  host = 'github.com',
}) {
  const sessions = Array.from({ length: count }, (_, index) => ({
    prs: [{ url: `https://${host}/a/b/pull/${index}`, state: 'unknown' }],
    get lastActiveAt() {
      return Date.now() - idle;
    },
  }));
  const live = {
    events: new EventEmitter(),
    latest: { sessions },
    isInDemand,
    refresh: async () => {},
  };
  const calls = [];
  const run = async () => ({ stdout: '', stderr: '', ...gh, order: calls.push(Date.now()) });
  const checker = new PullRequestChecker(live, new PullRequestCache(), (url) => askGh(url, run));
  for (let passed = 0; passed < HOUR; passed += 10 * SECOND) {
    if (hurries) checker.hurry();
    await checker.checkAllDue();
    vi.advanceTimersByTime(10 * SECOND);
  }
  return calls;
}

test.each([
  ['a session in use', {}, 60],
  ['one idle for hours', { idle: 2 * HOUR }, 6],
  ['one idle for days', { idle: 2 * DAY }, 1],
  ['a user who keeps refreshing', { idle: 2 * DAY, hurries: true }, 60],
  ['forty sessions in use', { count: 40 }, 300],
  ['nobody looking', { isInDemand: false }, 0],
  ['a merged pull request', { gh: { stdout: '{"state":"MERGED"}', code: 0 } }, 1],
  ['no gh', { count: 9, gh: { code: 'ENOENT' } }, 4],
  ['a gh that is signed out', { count: 9, gh: { code: 4 } }, 4],
  [
    'a gh that is rate-limited',
    { count: 9, gh: { code: 1, stderr: 'API rate limit exceeded' } },
    4,
  ],
  ['a gh that hangs', { count: 9, gh: { code: 'ETIMEDOUT' } }, 4],
  ['an address that is no pull request of GitHub’s', { host: 'example.test/-' }, 0],
])('an hour with %s makes $2 calls', async (_, scene, count) => {
  const calls = await hourOf(scene);
  expect(calls).toHaveLength(count);
  const gaps = calls.slice(1).map((at, index) => at - calls[index]);
  if (!scene.count) expect(Math.min(...gaps)).toBeGreaterThanOrEqual(MINUTE);
});

test('a gh that hangs has a time limit, and is not joined by another', async () => {
  const prs = [1, 2].map((number) => ({ url: `https://github.com/a/b/pull/${number}` }));
  const live = {
    events: new EventEmitter(),
    latest: { sessions: [{ prs, lastActiveAt: Date.now() }] },
    isInDemand: true,
  };
  const limits = [];
  const run = (_, __, { timeLimit }) => new Promise(() => limits.push(timeLimit));
  const checker = new PullRequestChecker(live, new PullRequestCache(), (url) => askGh(url, run));
  void checker.checkAllDue();
  vi.advanceTimersByTime(HOUR);
  await checker.checkAllDue();
  expect(limits).toEqual([15 * SECOND]);
});

test('an enterprise token goes to the user’s own host and no other', async () => {
  vi.stubEnv('GH_HOST', 'git.example.test');
  vi.stubEnv('GH_ENTERPRISE_TOKEN', 'made-up');
  const tokens = [];
  const run = async (_, __, { env }) => ({ ...OPEN, order: tokens.push(env.GH_ENTERPRISE_TOKEN) });
  for (const host of ['git', 'other']) await askGh(`https://${host}.example.test/a/b/pull/1`, run);
  vi.unstubAllEnvs();
  expect(tokens).toEqual(['made-up', undefined]);
});
