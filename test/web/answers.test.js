import { expect, test } from 'vitest';
import { violationsIn } from '../support/axe.js';
import { onBoard } from '../support/browser.js';
import { QUESTIONS, ScriptedPlugin } from '../support/plugin.js';
import * as r from '../support/records.js';

async function answering(arrange, profile = {}) {
  const options = { flags: ['--allow-answers'], ...profile };
  const scene = await onBoard((stage) => ({ one: arrange(stage) }), options);
  const plugin = new ScriptedPlugin(scene.hub, scene.one.id);
  const hold = async (...call) => {
    const held = await plugin.hold(...call);
    await scene.page.locator(`.row[data-id="${scene.one.id}"] .title`).click();
    await scene.tab
      .button(call.length > 0 ? 'Answer' : 'Reply', scene.page.locator('.details'))
      .waitFor();
    return held;
  };
  return { ...scene, plugin, hold };
}
const waiting = (stage) => stage.waiting('Till');

test('an edit is shown whole and as text, with Allow after its last line', async () => {
  const { tab, page, hold } = await answering(waiting);
  const added = `<img src=x>\n${'line\n'.repeat(200)}the end`;
  const held = await hold('Edit', {
    file_path: '/shop/a.ts',
    old_string: 'old',
    new_string: added,
  });
  await tab.press('i');
  await tab.shows('.diff ins', added);
  await tab.shows('.diff del', 'old');
  expect((await tab.button('Allow').boundingBox()).y).toBeGreaterThan(900);
  expect(await violationsIn(page)).toEqual([]);

  // A key that is pressed once too often allows nothing.
  await tab.press('i', 'Enter', 'y');
  await tab.button('Allow').click();
  expect(await held.answer).toEqual({ action: 'allow' });
  await tab.says('Allowed. “Till” goes on.');
});

test('a denial carries its reason', async () => {
  const { tab, page, hold } = await answering(waiting);
  const held = await hold('Bash', { command: 'rm -r build' });
  await tab.press('i');
  await page.getByLabel('Reason').fill('Use make clean');
  await tab.press('Enter');
  expect(await held.answer).toEqual({ action: 'deny', message: 'Use make clean' });
});

test('a dialog whose request is withdrawn says so, and does not answer the next one', async () => {
  const { tab, hold, plugin } = await answering(waiting);
  const first = await hold('Bash', { command: 'ls' });
  await tab.press('i');
  await tab.shows('.asked', 'ls');
  first.withdraw();
  const second = await plugin.hold('Bash', { command: 'rm -r ~' });
  await tab.shows('.failure', 'no longer waiting');
  await tab.button('Allow').click({ force: true });
  await tab.press('Escape', 'i');
  await tab.shows('.asked', 'rm -r ~');
  await tab.button('Deny').click();
  expect(await second.answer).toMatchObject({ action: 'deny' });
});

test('questions take options and the user’s own words', async () => {
  const { tab, page, hold } = await answering(waiting);
  const held = await hold('AskUserQuestion', { questions: QUESTIONS });
  await tab.press('i');
  await page.getByLabel('Postgres').check();
  await page.getByLabel('Lint').check();
  await page.getByLabel('Tests').check();
  await page.getByLabel('In your own words').last().fill('spelling');
  expect(await violationsIn(page)).toEqual([]);
  await tab.button('Answer', tab.dialog).click();
  expect((await held.answer).answers).toEqual(['Postgres', 'Lint, Tests, spelling']);
});

test('a reply that is refused keeps its text', async () => {
  const { tab, page, hold } = await answering((stage) => stage.finished('Till'));
  const held = await hold();
  await tab.press('i');
  const field = page.getByRole('textbox', { name: 'Reply' });
  await field.fill('/tmp is full');
  await tab.press('Control+Enter');
  await tab.shows('.failure', 'can’t start with /');
  await field.fill(`The folder ${await field.inputValue()}`);
  await tab.press('Control+Enter');
  expect(await held.answer).toEqual({ action: 'reply', text: 'The folder /tmp is full' });
});

test('a tap outside a dialog only closes it, and the reply is there on return', async () => {
  const { tab, page, hold, plugin } = await answering((stage) => stage.finished('Till'), {
    hasTouch: true,
  });
  const held = await hold();
  const field = page.getByRole('textbox', { name: 'Reply' });
  const beneath = await tab.button('House').boundingBox();
  const [x, y] = [beneath.x + 8, beneath.y + 8];
  await tab.press('i');
  await field.fill('Go on');
  await page.touchscreen.tap(x, y);
  await tab.dialog.waitFor({ state: 'detached' });
  await tab.press('i');
  expect(await field.inputValue()).toBe('Go on');
  expect(await page.locator('.app').getAttribute('data-screen')).toBe('list');

  // A selection that is dragged out of the dialog.
  await field.hover();
  await page.mouse.down();
  await page.mouse.move(x, y);
  await page.mouse.up();
  await tab.button('Send').click();
  expect(await held.answer).toEqual({ action: 'reply', text: 'Go on' });
  await tab.says('Sent');
  await plugin.hold();
  await tab.button('Reply', page.locator('.details')).click();
  expect(await field.inputValue()).toBe('');
});

test('closing a dialog keeps the choices made in it', async () => {
  const { tab, page, hold } = await answering(waiting);
  const held = await hold('AskUserQuestion', { questions: QUESTIONS });
  await tab.press('i');
  await page.getByLabel('Postgres').check();
  await page.getByLabel('In your own words').last().fill('spelling');
  await tab.press('Escape', 'i');
  await tab.button('Answer', tab.dialog).click();
  expect((await held.answer).answers).toEqual(['Postgres', 'spelling']);
});

test('a reply quotes the turn that ran while it was open, and warns of it', async () => {
  const { tab, page, hold, one, plugin } = await answering((stage) => stage.finished('Till'));
  const first = await hold();
  await tab.press('i');
  await page.getByRole('textbox', { name: 'Reply' }).fill('Yes');
  await page.locator('blockquote').waitFor();

  first.withdraw();
  await plugin.report({ status: 'busy' });
  one.append(r.prompt(Date.now() - 1), r.reply(Date.now(), 'Shall I drop the table?'));
  const second = await plugin.hold();
  await tab.shows('blockquote', 'Shall I drop the table?');
  await tab.shows('.warning', 'gone on since you opened this');
  await tab.button('Send').click();
  expect(await second.answer).toEqual({ action: 'reply', text: 'Yes' });
});

test('a note typed before Allow is said not to be sent, and is kept for a reply', async () => {
  const { tab, page, hold, plugin, one } = await answering(waiting);
  const held = await hold('Bash', { command: 'make' });
  await tab.press('i');
  await page.getByLabel('Reason').fill('Then run the tests');
  await tab.shows(tab.dialog, 'Only Deny sends this note. Allow does not.');
  await tab.button('Allow').click();
  expect(await held.answer).toEqual({ action: 'allow' });
  await tab.says('Your note was not sent');
  one.append(r.reply(Date.now()));
  one.entry.update({ status: 'idle' });
  await plugin.hold();
  await tab.button('Reply', page.locator('.details')).click();
  expect(await page.getByRole('textbox', { name: 'Reply' }).inputValue()).toBe(
    'Then run the tests',
  );
});

test('the hand-off instruction is sent without pasting', async () => {
  const { tab, hold } = await answering((stage) => stage.finished('Till', { tokens: 150_000 }));
  const held = await hold();
  await tab.press('h');
  await tab.showsFocusOn('Send it');
  await tab.press('Enter');
  expect((await held.answer).text).toMatch(/^About \d+% of your context is used/);
  await tab.says('Sent to “Till”.');
});

test('the key says why a session can’t be answered', async () => {
  const off = await onBoard(waiting);
  await off.tab.press('i');
  await off.tab.says('rookery config add --allow-answers');

  const { tab } = await answering(waiting);
  await tab.press('i');
  await tab.says('Only a running session that has the plugin');
});

test('a waiting row says how long its cache stays warm', async () => {
  const { tab, plugin } = await answering(waiting);
  await plugin.report({ status: 'waiting', cacheExpiresAt: Date.now() + 3_590_000 });
  await tab.shows(tab.session('Till'), /cache warm for (59 min|1 h)/);
});
