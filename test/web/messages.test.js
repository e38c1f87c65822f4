import { expect, test } from 'vitest';
import { violationsIn } from '../support/axe.js';
import { onBoard } from '../support/browser.js';
import { ScriptedPlugin } from '../support/plugin.js';

const flags = ['--allow-answers'];

test('a reply to a working session is queued on its row, can be cancelled, and is missed aloud', async () => {
  const { tab, page, hub, one } = await onBoard((stage) => ({ one: stage.working('Till') }), {
    flags,
  });
  await new ScriptedPlugin(hub, one.id).report({ status: 'busy' });
  const row = tab.session('Till');
  await row.locator('.title').click();
  await tab.button('Reply', row).click();
  await page.getByRole('textbox', { name: 'Reply' }).fill('Then <b>commit</b>');
  await tab.button('Queue').click();
  await tab.shows(row.locator('.says'), /Reply queued.*“Then <b>commit<\/b>”/);

  await tab.press('I');
  await tab.says('kept as a draft');
  await tab.press('i');
  await expect
    .poll(() => page.getByRole('textbox', { name: 'Reply' }).inputValue())
    .toBe('Then <b>commit</b>');
  await tab.button('Queue').click();
  await tab.says('Queued for “Till”');
  await one.entry.kill();
  await tab.says('A queued reply to “Till” was not sent.');
  await tab.shows(row.locator('.says'), /not sent: the session ended first.*commit/);
});

test('picked rows get one message, or one mark', async () => {
  const arrange = (stage) => ({
    idle: stage.finished('Idle'),
    busy: stage.working('Busy'),
    bare: stage.working('Bare'),
  });
  const { tab, page, hub, idle, busy } = await onBoard(arrange, { flags });
  await new ScriptedPlugin(hub, busy.id).report({ status: 'busy' });
  const offer = await new ScriptedPlugin(hub, idle.id).hold();
  const pick = async (...titles) => {
    for (const title of titles) await page.getByLabel(`Pick ${title}`).check();
    await tab.shows('.pick-bar', `${titles.length} picked`);
  };
  await pick('Idle', 'Busy', 'Bare');
  expect(await violationsIn(page)).toEqual([]);
  await tab.press('i');
  await tab.shows('dialog', /Message to 2 sessions[\s\S]*Not sent to “Bare”/);
  await page.getByRole('textbox', { name: 'Message' }).fill('Rebase');
  await tab.button('Send').click();
  expect(await offer.answer).toEqual({ action: 'reply', text: 'Rebase' });
  idle.entry.update({ status: 'busy' });
  await tab.says('Sent to “Idle”. Queued for “Busy”');

  await tab.shows('.pick-bar', '1 picked');
  await pick('Bare', 'Busy');
  await tab.press('e');
  await tab.says('Settled 2 sessions.');
  await tab.showsPile('working', ['Idle']);
});
