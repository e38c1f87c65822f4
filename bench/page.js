// How soon the page paints a key press or an update with 2,000 sessions, and how large its script is.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { root } from '../scripts/install.js';
import { chromiumPath } from '../test/support/chromium.js';
import { Home } from '../test/support/home.js';
import { Stage } from '../test/support/stage.js';
import { median, percentile } from './percentile.js';

const SESSIONS = 2000;
const LIVE_SESSIONS = 20;
const ROUNDS = 60;

export async function measure() {
  const home = new Home(() => {});
  const browser = await chromium.launch({ executablePath: chromiumPath(), env: home.env });
  try {
    const stage = new Stage(home);
    const live = fill(stage);
    const hub = await home.hub(stage.flags);
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
    await page.addInitScript(timePaints);
    await page.goto(hub.link);
    await page.locator('.row').first().waitFor();

    const figures = await timeView(page, 'list', live);
    const showAll = page.getByRole('button', { name: /^Show all/ });
    while ((await showAll.count()) > 0) await showAll.first().dispatchEvent('click');
    figures.push(...(await timeView(page, `${await page.locator('.row').count()} rows`, live)));
    await page.keyboard.press('v');
    return [...figures, ...(await timeView(page, 'canvas', live)), scriptSize()];
  } finally {
    await browser.close();
    await home.remove();
  }
}

function fill(stage) {
  const about = (index) => [`Session ${index}`, { project: `project-${index % 40}` }];
  for (let index = LIVE_SESSIONS; index < SESSIONS; index += 1) {
    const [title, options] = about(index);
    const record = index % 10 === 0 ? { lastFocusedAt: 1 } : {};
    stage.inApp(title, { ...options, days: index / 100, record });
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

function scriptSize() {
  const assets = join(root, 'dist', 'page', 'assets');
  const scripts = readdirSync(assets).filter((name) => name.endsWith('.js'));
  const bytes = gzipSync(Buffer.concat(scripts.map((name) => readFileSync(join(assets, name)))));
  return { name: 'page script, gzipped', value: bytes.length / 1000, unit: 'KB', atMost: 100 };
}
