// Makes the pictures in docs/images from the demo, and the home screen's icon.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { chromiumPath } from '../test/support/chromium.js';
import { Home } from '../test/support/home.js';
import { root } from './install.js';

const [, ROOK] = /'(M.+)'/.exec(readFileSync(join(root, 'src', 'web', 'parts', 'rook.ts'), 'utf8'));

const SHOTS = [
  { name: 'list', width: 1200, height: 780, query: 'theme=light' },
  { name: 'canvas', width: 1280, height: 800, query: 'theme=dark&view=canvas' },
  { name: 'house', width: 1440, height: 900, query: 'theme=light&view=house' },
  { name: 'narrow', width: 400, height: 800, query: 'theme=light', language: 'ja' },
];

const home = new Home(() => {});
const browser = await chromium.launch({ executablePath: chromiumPath(), env: home.env });
try {
  for (const { name, width, height, query, language = 'en' } of SHOTS) {
    const hub = await home.hub(['--demo', '--lang', language]);
    const page = await browser.newPage({
      viewport: { width, height },
      deviceScaleFactor: 1.5,
      reducedMotion: 'reduce',
    });
    await page.goto(`${hub.url}/?${query}&lang=${language}`);
    await page.locator('.row, .slip, .room').first().waitFor();
    await page.screenshot({ path: join(root, 'docs', 'images', `${name}.png`) });
  }
  const icon = await browser.newPage({ viewport: { width: 512, height: 512 } });
  // Well inside the edges, which a home screen may cut to a circle.
  await icon.setContent(`<body style="margin: 0; background: #f7f4ed">
    <svg viewBox="-9 -8.5 50 50" style="display: block"><path fill="#1f1d1a" fill-rule="evenodd" d="${ROOK}"/></svg>`);
  await icon.screenshot({ path: join(root, 'src', 'web', 'public', 'icon.png') });
} finally {
  await browser.close();
  await home.remove();
}
