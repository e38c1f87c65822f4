import { expect, test } from 'vitest';
import { newProfile, Tab } from '../support/browser.js';
import { staged } from '../support/hub.js';
import { listening, PHONE, phoneOf } from '../support/phone.js';
import { QUESTIONS, ScriptedPlugin } from '../support/plugin.js';

const LONG = `Move the till to the new payment provider, ${'and then some more, '.repeat(5)}to the end`;

async function withPhone(...flags) {
  const scene = staged((stage) => ({
    one: stage.waiting('Till'),
    long: stage.finished(LONG, { project: 'a-project-with-a-rather-long-name', tokens: 150_000 }),
    busy: stage.working('Stock'),
  }));
  const hub = await scene.home.hub([...scene.stage.flags, await listening(), ...flags]);
  return { ...scene, hub, phone: await phoneOf(hub), profile: await newProfile(PHONE) };
}

test.each([
  [[], '--allow-answers=all'],
  [['--allow-answers'], '--allow-answers=all'],
  [['--allow-answers=all'], 'Only a running session that has the plugin'],
])('with %j, a session that can’t be answered says why', async (flags, reason) => {
  const { phone, profile } = await withPhone(...flags);
  const tab = await Tab.open(profile, phone.link);
  await tab.session('Till').locator('.summary').tap();
  await tab.shows('.details', reason);
  await tab.press('i');
  await tab.says(reason);
});

test('an outdated link says so, and costs a paired phone nothing', async () => {
  const { phone, profile, hub } = await withPhone();
  const outdated = phone.link.replace(/.{4}$/, 'none');
  const tab = await Tab.open(profile, outdated);
  await tab.shows('.blank', /out of date.*press N/);
  await tab.page.goto(phone.link);
  await tab.showsPile('needs-you', ['Till']);
  await (await Tab.open(profile, outdated)).showsPile('needs-you', ['Till']);

  const desktop = await Tab.open(await newProfile(), `${hub.url}/#code=used`);
  await desktop.shows('.blank', /out of date.*rookery open/);
});

test('a first call that fails is made again, and the page is still a phone’s', async () => {
  const { phone, profile } = await withPhone();
  await profile.route('**/api/hello', (call) => call.abort());
  await profile.route('**/api/board', (call) => call.abort(), { times: 1 });
  const tab = new Tab(await profile.newPage());
  await tab.page.goto(phone.link, { waitUntil: 'commit' });
  await tab.shows('body', /can’t be reached.*keeps trying/);
  await profile.unroute('**/api/hello');
  await tab.showsPile('needs-you', ['Till']);
  expect(await tab.page.getByText('keeps trying').count()).toBe(0);
  for (const name of ['Open', 'Phone']) expect(await tab.button(name).count()).toBe(0);
});

test('a long title is whole in the details', async () => {
  const { phone, profile } = await withPhone();
  const tab = await Tab.open(profile, phone.link);
  await tab.session(LONG).locator('.summary').tap();
  const title = tab.page.locator('.details').getByText(LONG);
  expect(await title.evaluate((one) => one.scrollWidth - one.clientWidth)).toBe(0);
});

test.each([
  [390, 32, 'en'],
  [320, 24, 'ja'],
  // A browser that zooms the whole page narrows it instead.
  [220, 16, 'en'],
])('%i px wide with %i px text in %s, every screen fits', async (width, size, language) => {
  const { phone, hub, one } = await withPhone('--allow-answers=all');
  await new ScriptedPlugin(hub, one.id).hold('AskUserQuestion', { questions: QUESTIONS });
  const profile = await newProfile({
    ...PHONE,
    viewport: { width, height: 800 },
    locale: language,
  });
  const tab = new Tab(await profile.newPage());
  const { page } = tab;
  const fits = async (screen) => {
    await page.locator(screen).first().waitFor();
    const widths = await page
      .locator('html, dialog, dialog .body, .pile, .conversation')
      .evaluateAll((all) => all.map((box) => box.scrollWidth));
    expect.soft(Math.max(...widths), screen).toBeLessThanOrEqual(width);
  };

  await page.goto(phone.link.replace(/#.*/, ''));
  await page.locator('html').evaluate((root, px) => (root.style.fontSize = `${px}px`), size);
  await fits('.blank');
  await page.goto(phone.link);
  await fits('.row');
  await tab.session(LONG).locator('.summary').tap();
  await fits('.facts');
  await tab.press('h');
  await fits('.guide');
  await tab.session('Till').locator('.title').focus();
  const dialogs = {
    i: 'dialog fieldset',
    p: '.conversation .message',
    d: '.changes',
    s: 'dialog .choices',
    n: 'dialog textarea',
    '?': 'dialog .key-groups',
  };
  for (const [key, part] of Object.entries(dialogs)) {
    await tab.press(key);
    await fits(part);
    await tab.press('Escape');
  }
  for (const [index, screen] of ['.slip', '.room', '.review .figures'].entries()) {
    await page
      .locator('.views button')
      .nth(index + 1)
      .dispatchEvent('click');
    await fits(screen);
  }
});
