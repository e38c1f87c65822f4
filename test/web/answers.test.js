import { expect, test } from 'vitest';
import { violationsIn } from '../support/axe.js';
import { onBoard } from '../support/browser.js';
import { QUESTIONS, ScriptedPlugin } from '../support/plugin.js';

async function answering(arrange) {
  const scene = await onBoard((stage) => ({ one: arrange(stage) }), { flags: ['--allow-answers'] });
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
  await tab.shows('[data-sign="+"] pre', added);
  await tab.shows('[data-sign="-"] pre', 'old');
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
  await off.tab.says('rookery restart --allow-answers');

  const { tab } = await answering(waiting);
  await tab.press('i');
  await tab.says('Only a running session that has the plugin');
});

test('a waiting row says how long its cache stays warm', async () => {
  const { tab, plugin } = await answering(waiting);
  await plugin.report({ status: 'waiting', cacheExpiresAt: Date.now() + 3_590_000 });
  await tab.shows(tab.session('Till'), /cache warm for (59 min|1 h)/);
});
