// The new-session form. test/live has it with the real Claude Code.
import { rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loseFirstStart, newProfile, onBoard, Tab } from '../support/browser.js';
import { staged } from '../support/hub.js';
import { PIXEL } from '../support/pixel.js';

async function inForm(prepare) {
  const { home } = staged();
  const { calls, env } = home.standIn('claude', () => {
    while (require('node:fs').existsSync(`${process.env.HOME}/hold`));
    console.log('backgrounded · 0123abcd');
  });
  const hub = await home.hub([], env);
  const context = await newProfile();
  await prepare?.(context);
  const tab = await Tab.open(context, hub.link);
  await tab.press('n');
  const field = (name) => tab.dialog.getByLabel(name, { exact: true });
  await field('Directory').fill('~');
  return { home, tab, field, prompts: () => calls().map((args) => args.at(-1)) };
}

describe.skipIf(process.platform === 'win32')('the new-session form', () => {
  test('starts once when the response is lost, and again when that is meant', async () => {
    const { tab, field, prompts } = await inForm(loseFirstStart);
    await field('Prompt').fill('Go');
    await tab.button('Start').click();
    await tab.shows('.failure', 'can’t be reached');
    await tab.button('Start').click();
    await tab.says('Started the session.');
    expect(prompts()).toEqual(['Go']);

    await tab.press('n');
    await field('Prompt').fill('Go');
    await field('Directory').fill('~');
    await tab.button('Start').click();
    await expect.poll(prompts).toEqual(['Go', 'Go']);
  });

  test('keeps what is typed during a start, and after a tap outside', async () => {
    const { home, tab, field, prompts } = await inForm();
    const hold = home.write('hold', '');
    await field('Prompt').fill('First');
    await field('Name').fill('Mine');
    await tab.button('Start').click();
    await expect.poll(prompts).toEqual(['First']);
    await field('Prompt').fill('Second');
    rmSync(hold);
    await tab.says('Started the session.');
    await tab.page.keyboard.type(' one');
    await tab.page.mouse.click(2, 2);
    await tab.dialog.waitFor({ state: 'detached' });
    await tab.press('n');
    expect(await field('Prompt').inputValue()).toBe('Second one');
    expect(await field('Name').inputValue()).toBe('');
  });

  test('suggests no directory once the user is in that field', async () => {
    const held = [];
    const prepare = (context) =>
      context.route('**/api/start-options*', (call) => held.push(call), { times: 1 });
    const arrange = (stage, home) => stage.finished('Ann', { cwd: home.dir });
    const { tab, page, home } = await onBoard(arrange, { prepare });
    await tab.press('n');
    const directory = tab.dialog.getByLabel('Directory', { exact: true });
    await directory.click();
    await expect.poll(() => held).toHaveLength(1);
    await held[0].continue();
    await page.locator('#folders option').waitFor({ state: 'attached' });
    await page.keyboard.insertText(`${home.dir}/shop`);
    expect(await directory.inputValue()).toBe(`${home.dir}/shop`);
  });

  test('takes the text that is pasted with a picture, unless it only names that', async () => {
    const { field } = await inForm();
    for (const [text, prompt] of [
      ['Tea\t3\r\nCake\t5', 'Tea\t3\nCake\t5'],
      ['shot.png', '[Image #1] '],
      ['https://example.com/shot.png', '[Image #2] '],
    ]) {
      await field('Prompt').fill('');
      await field('Prompt').evaluate(
        (box, [text, bytes]) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData('text/plain', text);
          clipboardData.items.add(new File([new Uint8Array(bytes)], 'shot.png'));
          box.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
        },
        [text, [...PIXEL]],
      );
      await expect.poll(() => field('Prompt').inputValue()).toBe(prompt);
    }
  });
});
