import { expect, test } from 'vitest';
import { onBoard, Tab } from '../support/browser.js';
import { newsFrom } from '../support/hub.js';
import { apiError, interrupt, reply } from '../support/records.js';

const NOTIFY = 'Notify me when a session needs me';

/** Notes each notification that any tab raises, and still raises it. */
async function withNotifications(arrange, prepare) {
  const raised = [];
  const board = await onBoard(arrange, {
    permissions: ['notifications'],
    async prepare(context) {
      await context.exposeFunction('raised', (words) => raised.push(words));
      await context.addInitScript(() => {
        window.Notification = class extends Notification {
          constructor(title, options) {
            super(title, options);
            window.raised(`${title}: ${options.body}`);
            window.lastNotification = this;
          }
        };
      });
      await prepare?.(context);
    },
  });
  return { ...board, raised };
}

/** The page asks the hub for alerts on a new stream. */
const hearing = (source) => source.waitForEvent('response', (one) => one.url().endsWith('=page'));
const turnOn = (page) => Promise.all([hearing(page), page.getByLabel(NOTIFY).check()]);

const sessions = (stage) => ({
  already: stage.waiting('Already'),
  first: stage.working('First'),
  second: stage.working('Second'),
  third: stage.working('Third'),
});

test('the title and the icon carry the number that need you', async () => {
  const { tab, page, first } = await onBoard(sessions);
  const icon = async () =>
    decodeURIComponent(await page.locator('link[rel=icon]').getAttribute('href'));
  expect(await page.title()).toBe('(1) Rookery');
  first.ask();
  await expect.poll(() => page.title()).toBe('(2) Rookery');
  await expect.poll(icon).toMatch('>2</text>');
  await tab.press('j', 'e', 'e');
  await expect.poll(() => page.title()).toBe('Rookery');
  await expect.poll(icon).not.toMatch('<text');
});

test('they are off until turned on, and then each event gives one, however many tabs', async () => {
  const { page, context, hub, raised, first, second, third } = await withNotifications(sessions);
  const news = newsFrom(hub, 'inbox');
  await expect.poll(() => news.length).toBe(1);
  first.ask();
  await expect.poll(() => news.at(-1).type).toBe('alert');

  await turnOn(page);
  await Tab.open(context, hub.url);
  await Tab.open(context, hub.url);
  second.ask();
  await expect.poll(() => raised).toEqual(['Second: Asked a question · shop']);
  third.append(apiError(Date.now()));
  third.entry.update({ status: 'idle' });
  await expect.poll(() => raised.slice(1)).toEqual(['Third: Stopped on a server error · shop']);
});

test('a click on one goes to its session', async () => {
  const { tab, page, raised, first } = await withNotifications(sessions);
  await turnOn(page);
  first.ask();
  await expect.poll(() => raised.length).toBe(1);
  await page.evaluate(() => window.lastNotification.dispatchEvent(new Event('click')));
  await tab.showsCursorOn('First');
  await tab.shows(tab.dialog, `process ${first.entry.pid}`);
});

test('after sleep it takes a new snapshot, and raises no burst', async () => {
  const { tab, page, hub, raised, first, second, third } = await withNotifications(
    sessions,
    (context) => context.clock.install(),
  );
  await turnOn(page);
  const news = newsFrom(hub, 'inbox');
  await expect.poll(() => news.length).toBe(1);
  // The wall clock jumps while timers stand still, as they do under a closed lid.
  await page.clock.pauseAt(Date.now() + 5000);
  await page.clock.setSystemTime(Date.now() + 3_600_000);
  first.ask();
  second.ask();
  await tab.shows('h1', 'can’t be reached');
  await expect.poll(() => news.filter(({ type }) => type === 'alert').length).toBe(2);
  await page.clock.resume();
  await tab.shows('.top-line', '2 more need you');

  third.ask();
  await expect.poll(() => raised).toEqual(['Third: Asked a question · shop']);
});

const ends = (session, record = reply) => {
  session.append(record(Date.now()));
  session.entry.update({ status: 'idle' });
};

test('work of over a minute gives one when it finishes, but not short work or an interrupt', async () => {
  const { tab, page, raised, long, short, stopped, late, last } = await withNotifications(
    (stage) => ({
      long: stage.working('Long', { minutes: 3 }),
      short: stage.working('Short', { minutes: 0 }),
      stopped: stage.working('Stopped', { minutes: 3 }),
      late: stage.working('Late', { minutes: 5 }),
      last: stage.working('Last', { minutes: 3 }),
    }),
  );
  await turnOn(page);
  ends(short);
  ends(stopped, interrupt);
  // The registry can be ahead of the transcript.
  late.entry.update({ status: 'idle' });
  await tab.showsPile('working', ['Long', 'Last']);
  expect(raised).toEqual([]);

  late.append(reply(Date.now()));
  await expect.poll(() => raised).toEqual(['Late: Finished · worked for 5 min · shop']);
  ends(long);
  await expect.poll(() => raised.slice(1)).toEqual(['Long: Finished · worked for 3 min · shop']);

  await tab.session('Long').locator('.title').click();
  await tab.press('m');
  await tab.showsPile('unread', ['Late', 'Short']);
  await tab.press('m');
  await tab.showsPile('unread', ['Long', 'Late', 'Short']);
  await page.getByLabel('work of over a minute').uncheck();
  ends(last);
  await tab.showsPile('working', []);
  short.ask();
  await expect.poll(() => raised.slice(2)).toEqual(['Short: Asked a question · shop']);
});

test('work counts from before a permission that it stopped for', async () => {
  const { page, tab, raised, long } = await withNotifications((stage) => ({
    long: stage.working('Long', { minutes: 3 }),
  }));
  await turnOn(page);
  long.entry.update({ status: 'waiting', waitingFor: 'permission prompt' });
  // A wait that ends before its alert has gone out raises none.
  await expect.poll(() => raised).toHaveLength(1);
  long.entry.update({ status: 'busy' });
  await tab.showsPile('working', ['Long']);
  ends(long);
  await expect.poll(() => raised.slice(1)).toEqual(['Long: Finished · worked for 3 min · shop']);
});

test('work that finished while the hub was away gives none', async () => {
  const { tab, page, home, stage, hub, raised, first, second, third } =
    await withNotifications(sessions);
  await turnOn(page);
  await hub.kill();
  await tab.shows('h1', 'can’t be reached');
  ends(first);
  ends(second);
  await home.hub([...stage.flags, '--port', `${hub.port}`]);
  await tab.shows('#pile-unread .count', '2');

  third.ask();
  await expect.poll(() => raised).toEqual(['Third: Asked a question · shop']);
});

test('where the browser has none, the footer says so', async () => {
  const { tab } = await onBoard(sessions, {
    prepare: (context) => context.addInitScript(() => delete window.Notification),
  });
  await tab.shows('.colophon', 'This browser blocks notifications here');
});
