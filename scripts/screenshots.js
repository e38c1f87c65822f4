// Makes the pictures in docs/images from the demo, and the home screen's icon.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { chromiumPath } from '../test/support/chromium.js';
import { Home } from '../test/support/home.js';
import { inboxAsHtml } from './inbox-picture.js';
import { root } from './install.js';

const [, ROOK] = /'(M.+)'/.exec(readFileSync(join(root, 'src', 'web', 'parts', 'rook.ts'), 'utf8'));

const SHOTS = [
  { name: 'list', width: 1200, height: 780, query: 'theme=light' },
  {
    name: 'conversation',
    width: 1500,
    height: 860,
    query: 'theme=light',
    keys: ['3', 'p'],
    shows: '.message',
  },
  {
    name: 'changes',
    width: 1280,
    height: 800,
    query: 'theme=dark',
    keys: ['3', 'j', 'd'],
    shows: '.diff ins',
  },
  { name: 'canvas', width: 1280, height: 800, query: 'theme=dark&view=canvas' },
  { name: 'house', width: 1440, height: 900, query: 'theme=light&view=house' },
  { name: 'narrow', width: 400, height: 800, query: 'theme=light', language: 'ja' },
];

const pathOf = (name) => join(root, 'docs', 'images', `${name}.png`);

const home = new Home(() => {});
const browser = await chromium.launch({ executablePath: chromiumPath(), env: home.env });
try {
  for (const { name, width, height, query, language = 'en', keys = [], shows } of SHOTS) {
    const hub = await home.hub(['--demo', '--lang', language]);
    const page = await browser.newPage({
      viewport: { width, height },
      deviceScaleFactor: 1.5,
      reducedMotion: 'reduce',
    });
    await page.goto(`${hub.url}/?${query}&lang=${language}`);
    await page.locator('.row, .slip, .room').first().waitFor();
    for (const key of keys) await page.keyboard.press(key);
    if (shows) await page.locator(shows).first().waitFor();
    await page.screenshot({ path: pathOf(name) });
  }
  const terminal = await browser.newPage({ deviceScaleFactor: 1.5 });
  await terminal.setContent(await inboxAsHtml(home));
  await terminal.locator('pre').screenshot({ path: pathOf('inbox') });
  const icon = await browser.newPage({ viewport: { width: 512, height: 512 } });
  // Well inside the edges, which a home screen may cut to a circle.
  await icon.setContent(`<body style="margin: 0; background: #f7f4ed">
    <svg viewBox="-9 -8.5 50 50" style="display: block"><path fill="#1f1d1a" fill-rule="evenodd" d="${ROOK}"/></svg>`);
  await icon.screenshot({ path: join(root, 'src', 'web', 'public', 'icon.png') });
} finally {
  await browser.close();
  await home.remove();
}
