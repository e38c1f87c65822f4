import { expect } from 'vitest';
import { prompt } from './records.js';

export const HOUSE = { query: '?view=house' };

export function roomOf({ page }, title) {
  const named = page.locator('.title').getByText(title, { exact: true });
  return page.locator('.room').filter({ has: named });
}

export const showsMood = (tab, title, mood) =>
  expect.poll(() => roomOf(tab, title).getAttribute('data-mood')).toBe(mood);

/** The names of the animations that run in an element. */
export const motionIn = (element) =>
  element.evaluate((one) => one.getAnimations({ subtree: true }).map((each) => each.animationName));

export const PHONE = { ...HOUSE, viewport: { width: 400, height: 740 }, hasTouch: true };

const TASKS = ['Fix', 'Investigate', 'Add tests for', 'Refactor', 'Document'];
const SUBJECTS = [
  'the flaky checkout flow',
  'OAuth token refresh',
  'invoice PDF rendering',
  'slow product search queries',
  'the webhook retry queue',
  'dark mode in settings',
  'CSV export of orders',
  'the Postgres 16 migration',
  'rate limits on the public API',
  'image uploads on mobile',
  'password reset emails',
  'the release workflow',
  'time zones in weekly reports',
  'session cookie expiry',
  'the onboarding wizard',
  'cache invalidation on deploy',
];
/** Eighty, of the length that Claude gives. */
export const TITLES = TASKS.flatMap((task) => SUBJECTS.map((subject) => `${task} ${subject}`));

/** A session for each title, in six projects. `change(at)` adds to its options. */
export function crowd(stage, titles, change = () => ({})) {
  for (const [at, title] of titles.entries()) {
    const records = [prompt(Date.now())];
    stage.inApp(title, { project: `p${at % 6}`, records, ...change(at) });
  }
}

/** Whether a press at each of these heights, as shares of the element's, would land on it. */
export const isInView = (element, heights = [0.1, 0.9]) =>
  element.evaluate((one, shares) => {
    const { x, y, width, height } = one.getBoundingClientRect();
    const at = (share) => document.elementFromPoint(x + width / 2, y + height * share);
    return shares.every((share) => one.contains(at(share)));
  }, heights);
