import { expect } from 'vitest';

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
