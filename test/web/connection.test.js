import { expect, test } from 'vitest';
import { newProfile, onBoard, Tab } from '../support/browser.js';
import { Home } from '../support/home.js';
import { Stage } from '../support/stage.js';

const one = (stage) => ({ session: stage.working('Till') });

test('the key leaves the address, the bare address then works, and a stale link costs nothing', async () => {
  const { tab, page, context, hub } = await onBoard(one);
  expect(page.url()).toBe(`${hub.url}/`);
  await tab.reload();
  await tab.showsPile('working', ['Till']);
  const stale = await Tab.open(context, `${hub.url}/#key=outdated`);
  await stale.showsPile('working', ['Till']);
});

test('with no key the page says how to get one, and that link works once', async () => {
  const home = new Home();
  new Stage(home).working('Till');
  const hub = await home.hub();
  const tab = await Tab.open(await newProfile(), hub.url);
  await tab.shows('main', /no key.*rookery open/);

  const [link] = /http\S+#code=\S+/.exec((await home.run(['open', '--no-open'])).stdout);
  await tab.page.goto(link);
  await tab.showsPile('working', ['Till']);
  await (await Tab.open(await newProfile(), link)).shows('h1', 'no key');
});

test('when the hub goes the page says so, and catches up when it is back', async () => {
  const { tab, page, hub, home, stage, session } = await onBoard(one);
  await hub.kill();
  await tab.shows('h1', 'The hub can’t be reached.');
  expect(await page.title()).toBe('(Offline) Rookery');
  session.ask();
  await home.hub([...stage.flags, '--port', `${hub.port}`]);
  await tab.shows('h1', 'Till needs you.');
});

test('the word that the hub has gone is in sight at the foot of a long list', async () => {
  const { tab, page, hub } = await onBoard((stage) => {
    for (let count = 0; count < 40; count += 1) stage.closed(`Row ${count}`);
  });
  await tab.shows('main', 'Row 39');
  await page.evaluate(() => scrollTo(0, 1000));
  await hub.kill();
  await tab.shows('h1', 'The hub can’t be reached.');
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(500);
  expect((await page.locator('h1').boundingBox()).y).toBeGreaterThanOrEqual(0);
});

test('a new key locks an open page', async () => {
  const { tab, hub, home } = await onBoard(one);
  await hub.kill();
  await home.hub(['--new-key', '--port', `${hub.port}`]);
  await tab.shows('h1', 'no key');
  await tab.showsTitles('main', []);
});

test('eight tabs all stay live, and can still mark, whichever of them closes', async () => {
  const { tab, context, hub, session } = await onBoard(one);
  const others = [];
  for (let n = 0; n < 7; n += 1) others.push(await Tab.open(context, hub.url));
  await others.pop().page.close();
  session.ask();
  for (const each of [tab, ...others]) await each.shows('h1', 'Till needs you.');
  await tab.press('j', 'e');
  await others[3].shows('h1', 'Nothing needs you.');
});

test('the demo needs no key, moves by itself, and takes marks', async () => {
  const hub = await new Home().hub(['--demo']);
  const tab = await Tab.open(await newProfile(), hub.url);
  await tab.shows(tab.session('Fix the flaky checkout test'), /Editing cart.ts|Running tests/);
  await tab.press('j', 'e');
  await tab.shows('h1', 'Move sessions out of cookies needs you.');
});

test('the top line says who needs you before the hub has the whole board', async () => {
  const { tab, page, hub } = await onBoard((stage) => void stage.waiting('Till'));
  const body = `event: preview\ndata: ${JSON.stringify(await hub.board())}\n\n`;
  await page.addInitScript((body) => {
    const ask = fetch;
    const start = (stream) => stream.enqueue(new TextEncoder().encode(body));
    window.fetch = async (path, call) =>
      path.includes('/events') ? new Response(new ReadableStream({ start })) : ask(path, call);
  }, body);
  await page.reload();
  await tab.shows('h1', /^Till /);
  expect(await page.locator('.row').count()).toBe(0);
});
