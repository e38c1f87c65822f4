import { describe, expect, test } from 'vitest';
import { violationsIn } from '../support/axe.js';
import { newProfile, Tab } from '../support/browser.js';
import { joining, Machine, NO_SSHD } from '../support/machine.js';

describe.skipIf(NO_SSHD)('another machine on the page', () => {
  test('is named in every view, goes stale, and comes back without an alert', async () => {
    const devbox = await Machine.start();
    devbox.stage.waiting('Migrate');
    const [during, after] = ['During', 'After'].map((title) => devbox.stage.working(title));
    devbox.cut();
    const { hub } = await joining({ devbox }, (stage) => void stage.working('Till'));

    const raised = [];
    const context = await newProfile({ permissions: ['notifications'] });
    await context.exposeFunction('raised', (title) => raised.push(title));
    await context.addInitScript(() => {
      window.Notification = class extends Notification {
        constructor(title, options) {
          super(title, options);
          window.raised(title);
        }
      };
    });
    const tab = await Tab.open(context, `${hub.url}/#key=${hub.key}`);
    await tab.page.getByLabel('Notify me when a session needs me').check();
    await tab.shows('#notices', 'devbox is offline');
    devbox.mend();
    await tab.shows('.top-line', /Migrate.*devbox/);
    await tab.shows('.hosts', 'devbox online');
    const inEveryView = async (label) => {
      for (const [key, item] of Object.entries({ c: '.slip', h: '.room', l: '.row' })) {
        await tab.press('g', key);
        await tab.shows(`${item} .host`, new RegExp(`^${Array(3).fill(label).join('\n')}$`));
        expect(await violationsIn(tab.page)).toEqual([]);
      }
    };
    await inEveryView('devbox');

    devbox.cut();
    await tab.shows(tab.session('Migrate'), 'Stale: Needs permission for Bash');
    await tab.shows('.top-line', /Nothing needs you.*devbox offline/);
    expect(await tab.page.title()).toBe('Rookery');
    await inEveryView('devbox offline');
    await tab.session('Migrate').locator('.title').click();
    await tab.shows('.details', 'devbox is offline');
    expect(await tab.session('Migrate').locator('.button').count()).toBe(0);
    await tab.press('s');
    await tab.says('devbox is offline');
    expect(await tab.dialog.count()).toBe(0);

    during.ask();
    devbox.mend();
    await hub.post('/api/refresh');
    await tab.showsPile('needs-you', ['Migrate', 'During']);
    after.ask();
    await expect.poll(() => raised).toEqual(['After']);
  });

  test('speaks Japanese, and gives the command to attach', async () => {
    const devbox = await Machine.start();
    const job = devbox.stage.inBackground('Migrate');
    const { hub } = await joining({ devbox });
    const tab = await Tab.open(await newProfile({ locale: 'ja-JP' }), `${hub.url}/#key=${hub.key}`);
    await tab.shows('.hosts', 'devbox オンライン');
    await tab.session('Migrate').locator('.actions button').last().click();
    await tab.shows(tab.dialog, `devbox 'rookery bridge 1 attach ${job.id}'`);
  });
});
