// How soon the page paints a key press or an update with 2,000 sessions, and how large its script is.
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { chromiumPath } from '../test/support/chromium.js';
import { Home } from '../test/support/home.js';
import { Stage } from '../test/support/stage.js';
import { median, percentile } from './percentile.js';

const SESSIONS = 2000;
const LIVE_SESSIONS = 20;
const DAYS = 20;
const ROUNDS = 60;

export async function measure(_, scale) {
  const home = new Home(() => {});
  const browser = await chromium.launch({ executablePath: chromiumPath(), env: home.env });
  try {
    const stage = new Stage(home);
    const live = fill(stage, SESSIONS * scale);
    const hub = await home.hub(stage.flags);
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
    await page.addInitScript(timePaints);
    const size = await scriptSize(browser, hub);
    await page.goto(hub.link);
    await page.locator('.row').first().waitFor();

    const figures = await timeView(page, 'list', live);
    // Playwright takes minutes to find a button by its role among so many rows.
    const showAll = page.locator('.more button:last-child');
    while ((await showAll.count()) > 0) await showAll.first().dispatchEvent('click');
    figures.push(...(await timeView(page, `${await page.locator('.row').count()} rows`, live)));
    await page.keyboard.press('v');
    await page.locator('.slip').first().waitFor();
    return [...figures, ...(await timeView(page, 'canvas', live)), size];
  } finally {
    await browser.close();
    await home.remove();
  }
}

function fill(stage, count) {
  const about = (index) => [`Session ${index}`, { project: `project-${index % 40}` }];
  for (let index = LIVE_SESSIONS; index < count; index += 1) {
    const [title, options] = about(index);
    const record = index % 10 === 0 ? { lastFocusedAt: 1 } : {};
    stage.inApp(title, { ...options, days: (DAYS * index) / count, record });
  }
  return Array.from({ length: LIVE_SESSIONS }, (_, index) => stage.working(...about(index)));
}

async function timeView(page, view, live) {
  const timed = async (act) => {
    const times = [];
    for (let round = 0; round < ROUNDS; round += 1) {
      await page.evaluate(() => window.expectPaint());
      await act(round);
      times.push(await page.evaluate(() => window.painted));
    }
    const note = `median ${Math.round(median(times))}, worst ${Math.round(Math.max(...times))}`;
    return { value: percentile(times, 95), unit: 'ms', atMost: 50, note };
  };
  // Each update moves a session from one pile to another.
  const update = (round) =>
    live[(round >> 1) % live.length].entry.update({ status: round % 2 ? 'busy' : 'waiting' });
  return [
    { name: `key press painted, ${view}, p95`, ...(await timed(() => page.keyboard.press('j'))) },
    { name: `update painted, ${view}, p95`, ...(await timed(update)) },
  ];
}

/** In the page: from a key going down, or a change leaving the stream, to the end of the next frame. */
function timePaints() {
  let settle;
  window.expectPaint = () => {
    window.painted = new Promise((resolve) => (settle = resolve));
  };
  const start = (at) => {
    const done = settle;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => done?.(performance.now() - at);
    // A message posted in a frame's callback is handled once that frame has been painted.
    requestAnimationFrame(() => port2.postMessage(0));
  };
  addEventListener('keydown', ({ timeStamp }) => start(timeStamp), true);
  const { read } = ReadableStreamDefaultReader.prototype;
  ReadableStreamDefaultReader.prototype.read = async function () {
    const part = await read.call(this);
    if (part.value?.includes?.('event: change')) start(performance.now());
    return part;
  };
}

/** Every script that the list asks for, in the language with the larger words. */
async function scriptSize(browser, hub) {
  const page = await browser.newPage({ locale: 'ja-JP' });
  const scripts = [];
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.body()),
  );
  await page.goto(hub.link);
  await page.locator('.row').first().waitFor();
  const sizes = (await Promise.all(scripts)).map((script) => gzipSync(script).length);
  await page.close();
  const value = sizes.reduce((sum, size) => sum + size) / 1000;
  return { name: 'the list’s first load, script gzipped', value, unit: 'KB', atMost: 70 };
}
