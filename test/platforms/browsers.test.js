// The page in Firefox and in WebKit, Safari's engine. test/web has the rest, in Chromium.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { freePort } from '../support/free-port.js';
import { Home } from '../support/home.js';
import { withHub } from '../support/hub.js';
import { phoneOf } from '../support/phone.js';
import * as r from '../support/records.js';
import { Browser, ENGINES, LAN_NAME } from './webdriver.js';

const REPLY = 'It **sorts twice**:\n\n| Step | ms |\n|---|--:|\n| Sort | 80 |\n\n<img src=x>';

for (const engine of ENGINES) {
  describe.skipIf(!engine.isThere)(`in ${engine.name}`, () => {
    let home;
    let browser;
    beforeAll(async () => {
      home = new Home(() => {});
      browser = await Browser.start(home, engine);
      await browser.resize(1200, 760);
    });
    afterAll(() => Promise.resolve(browser?.quit()).finally(() => home.remove()));

    async function onBoard(arrange) {
      const scene = await withHub(arrange);
      await browser.go(scene.hub.link);
      await browser.shows('.row', /\S/);
      return scene;
    }

    /** Reads the clipboard as a user would, since a page may not. */
    async function pastes(text) {
      await browser.press('/');
      await expect.poll(() => browser.evaluate(() => document.activeElement.id)).toBe('filter');
      await browser.press('Control+v');
      await browser.shows('#filter', text);
    }

    test('the key in the link opens the board, leaves the address and is kept', async () => {
      const { hub } = await withHub((stage) => stage.working('Till'));
      await browser.go(hub.url);
      await browser.shows('h1', 'no key');
      await browser.go(hub.link);
      await browser.shows('#pile-working .title', 'Till');
      expect(await browser.evaluate(() => location.href)).toBe(`${hub.url}/`);
      await browser.reload();
      await browser.shows('#pile-working .title', 'Till');
    });

    test('the board is live, and catches up with a hub that comes back', async () => {
      const { hub, home, stage, ask } = await onBoard((stage) => stage.working('Till'));
      ask();
      await browser.shows('h1', 'Till needs you.');
      await hub.kill();
      await browser.shows('h1', 'The hub can’t be reached.');
      stage.finished('Stock');
      await home.hub([...stage.flags, '--port', `${hub.port}`]);
      await browser.shows('#pile-unread .title', 'Stock');
    });

    test('a mark in one tab shows in the other, which stays live once it is alone', async () => {
      const { hub, second, till } = await onBoard((stage) => ({
        first: stage.finished('First', { minutes: 1 }),
        second: stage.finished('Second', { minutes: 2 }),
        till: stage.working('Till'),
      }));
      const one = await browser.currentTab();
      const other = await browser.newTab();
      await browser.go(hub.url);
      await browser.shows('#pile-unread .title', 'First\nSecond');
      await browser.press('j', 'j', 't');
      await browser.shows('#pile-unread .title', 'Second\nFirst');
      expect(await hub.session(second.id)).toMatchObject({ pinned: true });

      await browser.switchTo(one);
      await browser.shows('#pile-unread .title', 'Second\nFirst');
      await browser.switchTo(other);
      await browser.closeTab();
      await browser.switchTo(one);
      till.ask();
      await browser.shows('#pile-needs-you .title', 'Till');
    });

    test('a command is copied', async () => {
      const { id } = await onBoard((stage) => stage.closed('Closed'));
      await browser.click('button', 'Resume');
      await browser.click('button', 'Copy the command');
      await browser.shows('.toast', 'Copied.');
      await pastes(`claude --resume ${id}`);
    });

    test('the conversation shows Markdown and edits, and follows the session', async () => {
      const at = r.secondsAgo(30);
      const edit = {
        file_path: '/work/shop/till.ts',
        old_string: 'sort(a)',
        new_string: 'sort(b)',
      };
      const earlier = Array.from({ length: 20 }, () => r.turn(at)).flat();
      const records = [...earlier, r.prompt(at), r.call(at, 'Edit', edit), r.reply(at, REPLY)];
      const { append } = await onBoard((stage) => stage.finished('Till', { records }));
      await browser.press('j', 'p');
      await browser.shows('.log :is(strong, td)', /^sorts twice\nSort\n80$/);
      await browser.shows('.log .diff mark', /^a\nb$/);
      await browser.shows('.log', '<img src=x>');

      append(r.prompt(Date.now()), r.reply(Date.now(), 'It sorts once now.'));
      await browser.shows('.log', 'It sorts once now.');
      const isAtEnd = () => {
        const { scrollTop, clientHeight, scrollHeight } = document.querySelector('.log');
        return scrollTop > 0 && scrollHeight - scrollTop - clientHeight < 2;
      };
      await expect.poll(() => browser.evaluate(isAtEnd)).toBe(true);
    });

    test('the canvas, the house and the review are drawn', async () => {
      await onBoard((stage) => stage.finished('Till'));
      for (const [key, selector] of Object.entries({ c: '.slip', h: '.room', r: '.review' })) {
        await browser.press('g', key);
        await browser.shows(selector, /Till|shop/);
      }
    });

    test('the phone’s page pairs over plain HTTP, fits, is live, marks and copies', async () => {
      const port = await freePort();
      const flags = [`--listen=${port}`, '--listen-host', LAN_NAME];
      const { hub, id, ask } = await withHub((stage) => stage.working('Till'), flags);
      const { token } = await phoneOf(hub);
      await browser.resize(390, 760);
      await browser.go(`http://${LAN_NAME}:${port}/#token=${token}`);
      await browser.shows('#pile-working .title', 'Till');
      expect(await browser.evaluate(() => [isSecureContext, location.hash])).toEqual([false, '']);
      ask();
      await browser.shows('h1', 'Till needs you.');

      await browser.click('.row .title');
      await browser.click('.details button', 'Pin');
      await expect.poll(() => hub.session(id)).toMatchObject({ pinned: true });
      const [page, width] = await browser.evaluate(() => [
        document.documentElement.scrollWidth,
        innerWidth,
      ]);
      // Neither browser’s window goes as narrow as it is asked to.
      expect(width).toBeLessThanOrEqual(500);
      expect(page).toBeLessThanOrEqual(width);

      await browser.click('.details button', 'Copy ID');
      await browser.click('dialog .commands button', 'Copy');
      await browser.shows('.toast', 'Copied.');
      await pastes(id);
    });
  });
}
