// How soon the page paints a long diff, and how often git runs while sessions are idle.
import { chmodSync, readFileSync } from 'node:fs';
import { delimiter } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { findProgram } from '../scripts/find-program.js';
import { chromiumPath } from '../test/support/chromium.js';
import { Home } from '../test/support/home.js';
import { Repository } from '../test/support/repository.js';
import { Stage } from '../test/support/stage.js';
import { median } from './percentile.js';

const FILES = 25;
/** Each is removed and added again with two words changed, so a file has 200 lines in the diff. */
const LINES_A_FILE = 100;
const IDLE_SESSIONS = 10;
/** Longer than the hub's slowest round of rereading. */
const IDLE_SECONDS = 70;
const ROUNDS = 11;

export async function measure(_, scale) {
  const files = FILES * scale;
  const home = new Home(() => {});
  const browser = await chromium.launch({ executablePath: chromiumPath(), env: home.env });
  try {
    const stage = new Stage(home);
    const shop = Repository.at(home, 'shop', filesWith(files, 'price', 1));
    stage.finished('Large', {
      cwd: shop.worktree('large').commit(filesWith(files, 'cost', 2)).dir,
    });
    for (let count = 1; count < IDLE_SESSIONS; count += 1)
      stage.finished('Idle', { cwd: shop.dir });
    const git = countedGit(home);
    const hub = await home.hub(stage.flags, git.env);
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
    await page.goto(hub.link);
    await page.locator('.change-note').waitFor();

    const before = git.count();
    await sleep(IDLE_SECONDS * 1000);
    const idle = { value: git.count() - before, unit: 'runs', atMost: 0 };
    return [
      ...(await timeDiff(page, files * LINES_A_FILE)),
      { name: 'git while sessions are idle', ...idle },
    ];
  } finally {
    await browser.close();
    await home.remove();
  }
}

function filesWith(count, word, factor) {
  const lineOf = (_, line) =>
    `  const item${line} = order.lines[${line}].${word} * rate(${factor});\n`;
  const text = Array.from({ length: LINES_A_FILE }, lineOf).join('');
  return Object.fromEntries(
    Array.from({ length: count }, (_, file) => [`src/part${file}.ts`, text]),
  );
}

function countedGit(home) {
  const script = `#!/bin/sh\nprintf . >> ~/git.calls\nexec '${findProgram('git')}' "$@"\n`;
  chmodSync(home.write('bin/git', script), 0o755);
  const log = home.write('git.calls', '');
  const env = { PATH: home.path('bin') + delimiter + home.env.PATH };
  return { env, count: () => readFileSync(log).length };
}

async function timeDiff(page, added) {
  const rounds = [];
  await page.locator('.title', { hasText: 'Large' }).focus();
  for (let round = 0; round < ROUNDS; round += 1) {
    await page.evaluate(expectDiff);
    await page.keyboard.press('d');
    rounds.push(await page.evaluate(() => window.painted));
    await page
      .locator('.diff ins')
      .nth(added - 1)
      .waitFor({ state: 'attached' });
    await page.keyboard.press('Escape');
    await page.locator('dialog').waitFor({ state: 'detached' });
  }
  const figure = (name, times) => ({
    name,
    value: median(times),
    unit: 'ms',
    note: `the first, which loads the code, ${Math.round(times[0])}`,
  });
  const since = (start) => rounds.map((times) => times.painted - times[start]);
  return [
    { ...figure(`${2 * added} lines, from the answer to paint`, since('answered')), atMost: 200 },
    figure('  from the key, with git', since('pressed')),
  ];
}

/** Runs in the page. A message that is posted from a frame's callback comes once that is painted. */
function expectDiff() {
  let pressed;
  addEventListener('keydown', (event) => (pressed = event.timeStamp), { once: true });
  window.painted = new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      const calls = performance.getEntriesByType('resource');
      const answered = calls.findLast(({ name }) => name.endsWith('/diff')).responseEnd;
      resolve({ pressed, answered, painted: performance.now() });
    };
    const look = () =>
      document.querySelector('.diff ins') ? port2.postMessage('') : requestAnimationFrame(look);
    look();
  });
}
