import { chromium } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { findChromium } from './chromium.js';
import { Home } from './home.js';
import { leaveOutFor } from './leave-out.js';
import { Stage } from './stage.js';

let launched;
let browserHome;

afterAll(async () => {
  await (await launched)?.close();
  await browserHome?.remove();
});

/** A browser profile of its own. A script error or a breach of the CSP in any tab fails the test. */
export async function newProfile(options = {}) {
  const executablePath = findChromium() ?? leaveOutFor('Chromium');
  browserHome ??= new Home(() => {});
  launched ??= chromium.launch({ executablePath, env: browserHome.env });
  const context = await (await launched).newContext({
    viewport: { width: 1280, height: 900 },
    locale: 'en-US',
    timezoneId: 'UTC',
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  context.setDefaultTimeout(20_000);
  const faults = [];
  context.on('weberror', (fault) => faults.push(fault.error().stack));
  context.on('console', (line) => /Content Security/.test(line.text()) && faults.push(line.text()));
  await context.addInitScript(recordAppLinks);
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return context;
}

/** There is no Claude app here to take its links. */
function recordAppLinks() {
  window.appLinks = [];
  navigation.addEventListener('navigate', (event) => {
    if (!event.destination.url.startsWith('claude:')) return;
    window.appLinks.push(event.destination.url);
    event.preventDefault();
  });
}

/** The hub starts the first session that is asked for, but its answer never reaches the page. */
export const loseFirstStart = (context) =>
  context.route('**/api/sessions', (call) => call.fetch().then(() => call.abort()), { times: 1 });

/**
 * A home with the sessions that `arrange` stages, its hub, and a tab that shows its board.
 * Routes belong in `prepare`: one that is added to a loaded page can miss its next request.
 */
export async function onBoard(arrange, { query = '', flags = [], env, prepare, ...profile } = {}) {
  const home = new Home();
  const stage = new Stage(home);
  const staged = arrange(stage, home);
  const hub = await home.hub([...stage.flags, ...flags], env?.(home));
  const context = await newProfile(profile);
  await prepare?.(context);
  const tab = await Tab.open(context, `${hub.url}/${query}#key=${hub.key}`);
  return { ...staged, home, stage, hub, context, tab, page: tab.page };
}

/** The page, in the user's words. Each `shows…` waits until it is so. */
export class Tab {
  static async open(context, address) {
    const tab = new Tab(await context.newPage());
    await tab.page.goto(address);
    await tab.ready();
    return tab;
  }

  constructor(page) {
    this.page = page;
  }

  ready() {
    return this.page.locator('.app:not([data-screen=loading])').waitFor();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Its row in the list, or its slip on the canvas. */
  session(title) {
    const named = this.page.locator('.title').getByText(title, { exact: true });
    return this.page.locator('.row, .slip').filter({ has: named });
  }

  button(name, within = this.page) {
    return within.getByRole('button', { name, exact: true });
  }

  get dialog() {
    return this.page.getByRole('dialog');
  }

  shows(selector, text) {
    const found = typeof selector === 'string' ? this.page.locator(selector) : selector;
    return expect.poll(async () => (await found.allTextContents()).join('\n')).toMatch(text);
  }

  showsTitles(selector, titles) {
    return expect
      .poll(() => this.page.locator(`${selector} .title`).allTextContents())
      .toEqual(titles);
  }

  showsPile(name, titles) {
    return this.showsTitles(`#pile-${name}`, titles);
  }

  showsCursorOn(title) {
    return this.showsTitles('[aria-current]', title ? [title] : []);
  }

  /** Its title is in the window, and nothing lies over it. */
  showsInView(title, inView = true) {
    const isInView = (element) => {
      const { left, top, bottom } = element.getBoundingClientRect();
      const isOnTop = (y) => element.contains(document.elementFromPoint(left + 2, y));
      return [top + 1, bottom - 1].every(isOnTop);
    };
    // A list takes a few frames to learn the heights of the rows that it has scrolled to.
    const settled = async () => {
      for (let n = 0; n < 4; n += 1) await new Promise(requestAnimationFrame);
    };
    const look = async () => {
      await this.page.evaluate(settled);
      return this.session(title).locator('.title').evaluate(isInView);
    };
    return expect.poll(look).toBe(inView);
  }

  showsFocusOn(text) {
    return expect
      .poll(() => this.page.evaluate(() => document.activeElement.textContent))
      .toBe(text);
  }

  says(text) {
    return this.shows('.toast', text);
  }

  async clipboard() {
    return (await this.page.evaluate(() => navigator.clipboard.readText())).replaceAll(
      '\r\n',
      '\n',
    );
  }

  appLinks() {
    return this.page.evaluate(() => window.appLinks);
  }

  stored(name) {
    return this.page.evaluate((key) => JSON.parse(localStorage.getItem(key)), `rookery.${name}`);
  }
}
