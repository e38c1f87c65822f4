import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loseFirstStart, newProfile, Tab } from '../support/browser.js';
import { NO_TMUX } from '../support/claude.js';
import { listening, PHONE, phoneOf } from '../support/phone.js';
import { bash, begin, STORY } from './story.js';

describe.skipIf(NO_TMUX)('a phone, with the real Claude Code', STORY, () => {
  test('pairs, starts a session with a photo, sees it need a permission and allows it', async () => {
    const { home, claude, hub } = await begin([await listening(), '--allow-answers=all']);
    await home.run(['install'], claude.env);
    const phone = await phoneOf(hub);
    const profile = await newProfile(PHONE);
    await loseFirstStart(profile);
    const tab = await Tab.open(profile, phone.url);
    const field = (name) => tab.page.getByLabel(name, { exact: true });
    await field('Pairing link').fill(phone.link);
    await tab.button('Pair').tap();

    await tab.button('New session').tap();
    await field('Prompt').fill(
      `${claude.model.script(bash('touch from-afar'), { text: 'It is there.' })} `,
    );
    const photo = await tab.page.evaluate(() => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 4000, height: 3000 });
      return canvas.toDataURL().split(',')[1];
    });
    const file = { name: 'photo.png', mimeType: 'image/png', buffer: Buffer.from(photo, 'base64') };
    await tab.page.locator('input[type=file]').setInputFiles(file);
    await expect.poll(() => field('Prompt').inputValue()).toContain('[Image #1]');
    await field('Name').fill('Mine');
    await field('Directory').fill('~/shop');

    await tab.button('Start').tap();
    await tab.shows('.failure', 'can’t be reached');
    await tab.button('Start').tap();
    await tab.showsPile('needs-you', ['Mine']);
    expect(JSON.stringify(claude.model.requests)).toContain('"media_type":"image/jpeg"');

    await tab.button('Answer', tab.session('Mine')).first().tap();
    await tab.shows('.asked', 'touch from-afar');
    await tab.button('Allow').tap();
    await tab.showsPile('unread', ['Mine']);
    expect(existsSync(home.path('shop/from-afar'))).toBe(true);
    expect((await hub.board()).sessions).toHaveLength(1);
  });
});
