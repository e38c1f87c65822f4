import { expect, test } from 'vitest';
import { violationsIn } from '../support/axe.js';
import { onBoard } from '../support/browser.js';
import { oldTalk, rewoundTalk } from '../support/old-talk.js';

test('the filter goes on into conversations, and a result opens at each match', async () => {
  const { tab, page, hub, old } = await onBoard(oldTalk);
  await tab.press('/');
  await page.keyboard.type('WEBHOOK');
  await tab.shows(
    '.result',
    /^Tidy imports.*left the webhook.*\nBack off politely billing.*now backs off/,
  );
  await tab.shows('.result mark', /^webhook\nwebhook$/);
  expect(await violationsIn(page)).toEqual([]);

  await page.keyboard.type(' since:soon');
  await tab.shows('.results', /since: takes/);
  await page.locator('#filter').fill('webhook retry');
  await tab.shows('.result', /^Back off politely[^\n]*$/);
  await tab.press('Enter');
  await tab.shows('.result:focus-within', 'Back off politely');
  await tab.press('Enter');
  await tab.shows('.match-bar', 'Match 1 of 2');
  await tab.shows('.log mark', /^Webhook\nretry/);
  await tab.press(']');
  await tab.shows('.match-bar', 'Match 2 of 2');
  const reply = page.locator('.log p', { hasText: 'now backs off' });
  const isInView = (element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top > 0 && bottom < innerHeight;
  };
  await expect.poll(() => reply.evaluate(isInView)).toBe(true);
  expect(await violationsIn(page)).toEqual([]);

  await tab.press('o');
  await tab.shows(tab.dialog, `claude --resume ${old.id}`);
  expect(await hub.session(old.id)).toBeUndefined();
});

test('a board with no rows can still be searched', async () => {
  const arrange = (stage) => void stage.closed('請求書の再送', { minutes: 60 * 24 * 60 });
  const { tab, page } = await onBoard(arrange);
  await page.locator('#filter').fill('請求');
  await tab.shows('.result mark', '請求');
  await page.locator('#filter').fill('nowhere');
  await tab.shows('.results', 'No conversation has all of these words.');
});

test('a match that a rewind undid says why it is not shown', async () => {
  const { tab, page } = await onBoard(rewoundTalk);
  await page.locator('#filter').fill('ocelot');
  await page.locator('.result mark').click();
  await tab.says('in a turn that was undone');
});
