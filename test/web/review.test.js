import { readFileSync, rmSync, statSync, truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { onBoard } from '../support/browser.js';
import { at, DAY, dateAt } from '../support/history.js';
import * as r from '../support/records.js';

const ODD = '<img src=x onerror=alert(1)>';

function history(_, home) {
  const session = (title, from, minutes, ...more) =>
    home.transcript([r.title(title), r.prompt(from), ...more, r.reply(from + minutes * 60_000)]);
  const question = [r.question(at(2)), r.result(at(5), 'AskUserQuestion')];
  session(ODD, at(120), 4);
  session('Earlier', at(0) - 20 * DAY, 1);
  return session('Till', at(0), 12, ...question);
}

const onReview = (arrange, { query = '', ...options } = {}) =>
  onBoard(arrange, { query: `?view=review${query}`, ...options });
const showsSessions = (page, titles) =>
  expect.poll(() => page.locator('.entry .name').allTextContents()).toEqual(titles);

test('the period is chosen by a button or by dates, and kept in the address', async () => {
  const { tab, page } = await onReview(history);
  await tab.shows('.figures', /Working13 minin 2 sessionsWaiting on you≥ 3 min/);
  await tab.shows('.review', /None measured: Rookery wasn’t always running/);

  await tab.button('30 days').click();
  await showsSessions(page, [ODD, 'Till', 'Earlier']);
  expect(new URL(page.url()).search).toBe('?view=review&days=30');

  await page.getByLabel('To', { exact: true }).fill(dateAt(at(0) - 60 * DAY));
  await tab.shows('.toolbar', /Choose a range of 1 to 180 days/);
  await page.getByLabel('To', { exact: true }).fill(dateAt(at(0) - DAY));
  await showsSessions(page, ['Earlier']);
  await tab.reload();
  await showsSessions(page, ['Earlier']);
  await tab.shows('.figures', /Waiting on younot measured/);

  await tab.button('Today').click();
  await tab.shows('.remark', /No session did anything in this period/);
});

test('a chart answers the pointer and the keys, in the browser’s zone, and has a table', async () => {
  const { tab, page } = await onReview(history, { timezoneId: 'Asia/Tokyo' });
  const chart = page.getByRole('slider', { name: 'By hour of day' });
  await chart.focus();
  await tab.press('End', 'ArrowLeft', 'ArrowLeft');
  await tab.shows('.tip', /^21:00Working 4 minWaiting not measured$/);
  await tab.press('Escape');
  await tab.shows('.tip', /^$/);

  const { width } = await chart.boundingBox();
  await chart.hover({ position: { x: (width * 19.5) / 24, y: 50 } });
  await tab.shows('.tip', /^19:00Working 9 minWaiting ≥ 3 min$/);
  expect(await chart.getAttribute('aria-valuetext')).toBe('19:00, Working 9 min, Waiting ≥ 3 min');

  const section = page.getByRole('region', { name: 'By hour of day' });
  await tab.button('Table', section).click();
  await tab.shows(section.getByRole('row'), /\n19:009 min≥ 3 min\n/);
});

test('the page names its zone, and follows the browser to another', async () => {
  const { tab, page } = await onReview(history, { timezoneId: undefined });
  const browser = await page.context().newCDPSession(page);
  for (const [timezoneId, started] of [
    ['Asia/Tokyo', /21:00\n.*19:00$/],
    ['America/Sao_Paulo', /09:00\n.*07:00$/],
  ]) {
    await browser.send('Emulation.setTimezoneOverride', { timezoneId });
    await tab.shows('.toolbar', new RegExp(`Times in ${timezoneId}`));
    await tab.shows('.entry .started', started);
  }
});

test('the download is of the chosen period, though its figures are yet to come', async () => {
  let isHeld = false;
  const prepare = (context) =>
    context.route('**/api/review?*', (call) => isHeld || call.continue());
  const { tab, page } = await onReview(history, { prepare });
  await showsSessions(page, [ODD, 'Till']);
  isHeld = true;
  await tab.button('90 days').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    tab.button('Download CSV').click(),
  ]);
  expect(download.suggestedFilename()).toContain(dateAt(Date.now() - 89 * DAY));
  expect(readFileSync(await download.path(), 'utf8')).toContain('Earlier');
});

test('sessions sort by a column, and each has its timeline', async () => {
  const { tab, page } = await onReview(history);
  await tab.button('Working').click();
  await showsSessions(page, ['Till', ODD]);
  await tab.button('Working').click();
  await showsSessions(page, [ODD, 'Till']);
  await tab.shows('[aria-sort=ascending]', /^Working$/);

  await page.getByRole('slider', { name: 'Timeline of Till' }).focus();
  await tab.press('ArrowRight');
  await tab.shows('.tip', /^Waiting 3 min.*10:02$/);
  await page.getByRole('button', { name: /^Till/ }).last().press('Enter');
  await tab.shows(
    '.unfolded tbody tr',
    /10:00Working2 min\n.*10:02Waiting3 min\n.*10:05Working7 min$/,
  );
});

test('equal titles get the start of their ids', async () => {
  const { page } = await onReview((_, home) => {
    for (const [minute, id] of ['aaaa-1', 'bbbb-2'].entries()) {
      home.transcript([r.title('Twin'), r.prompt(at(minute)), r.reply(at(minute + 1))], { id });
    }
  });
  await showsSessions(page, ['Twin (bbbb)', 'Twin (aaaa)']);
});

test('a rule is copied, and the CSV is the command’s', async () => {
  const records = [r.prompt(Date.now()), r.call(Date.now(), 'Bash', { command: 'cargo test' })];
  const { tab, page, home, stage } = await onReview((stage, home) => {
    stage.waiting('Asks', { records });
    return history(stage, home);
  });
  await tab.button('Copy Bash(cargo test)').click();
  await tab.says(/Add it with \/permissions/);
  expect(await tab.clipboard()).toBe('Bash(cargo test)');

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    tab.button('Download CSV').click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^rookery-[\d-]{21}\.csv$/);
  const atRest = (csv) => csv.split('\r\n').filter((line) => !line.includes('Asks'));
  const { stdout } = await home.run(['review', '--csv', ...stage.flags]);
  expect(atRest(readFileSync(await download.path(), 'utf8'))).toEqual(atRest(stdout));
});

test.skipIf(process.platform === 'win32')(
  'a bar shows the first index, and the figures follow',
  async () => {
    const { tab, page, path, size } = await onReview((stage, home) => {
      const { path } = history(stage, home);
      const { size } = statSync(path);
      // A hole, which takes no room on the disk and minutes to read.
      truncateSync(path, 2 ** 39);
      return { path, size };
    });
    await tab.shows('.indexing', /Reading your transcripts: \d+%/);
    await expect
      .poll(() => page.getByRole('progressbar').evaluate(({ value }) => value))
      .toBeGreaterThan(0);
    expect(await tab.button('Download CSV').isDisabled()).toBe(true);
    truncateSync(path, size);
    await tab.shows('.indexing', /^$/);
    await showsSessions(page, [ODD, 'Till']);
  },
);

test('a damaged history is explained, and can be tried again', async () => {
  const { tab, page, home } = await onReview((stage, home) => {
    home.write('state/history.db', 'Long enough, but no database');
    return history(stage, home);
  });
  await tab.shows('.remark', /history\.db is damaged\. Move that file away/);
  rmSync(home.path('state', 'history.db'));
  await tab.button('Try again').click();
  await showsSessions(page, [ODD, 'Till']);
});
