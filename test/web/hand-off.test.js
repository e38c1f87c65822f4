import { expect, test } from 'vitest';
import { onBoard } from '../support/browser.js';
import { compaction, turn } from '../support/records.js';

const FULL = { tokens: 820_000 };

test('rows show the three levels, and only one that is due has the button', async () => {
  const { tab } = await onBoard((stage) => {
    stage.finished('Roomy', { tokens: 100_000 });
    stage.finished('Notice', { tokens: 620_000 });
    stage.finished('Due', FULL);
    stage.finished('Soon', { tokens: 920_000 });
    stage.inApp('Left', { ...FULL, days: 2 });
  });
  await tab.shows(tab.session('Notice').locator('.context'), /^context 62%$/);
  await tab.shows(tab.session('Due'), 'context 82% · time to hand off');
  await tab.shows(tab.session('Soon'), 'context 92% · compacts soon');
  expect(await tab.session('Roomy').locator('.context').count()).toBe(0);
  await tab.showsTitles('.row:has(.actions > :nth-child(2))', ['Soon', 'Due']);
});

test('h then Enter copies the instruction and opens the app', async () => {
  const { tab, id } = await onBoard((stage) => stage.inApp('Secret title', FULL));
  await tab.press('j', 'h');
  await tab.showsFocusOn('Copy and open');
  await tab.press('Enter');
  await expect.poll(() => tab.appLinks()).toEqual([`claude://claude.ai/epitaxy/${id}`]);
  const instruction = await tab.clipboard();
  expect(instruction).toMatch(/^About 82% .*card for a new session/s);
  expect(instruction).not.toMatch(/Secret title|local_/);
  await tab.reload();
  await tab.shows('.row', 'hand-off copied just now');
});

test.each([
  ['grows five points', (session) => session.append(...turn(Date.now(), { tokens: 870_000 }))],
  ['is compacted', (session) => session.append(compaction(Date.now() + 1000, 820_000, 810_000))],
  ['is a day old', (_, page) => page.clock.fastForward('24:01:00')],
])('“hand-off copied” goes once the context %s', async (_, pass) => {
  const { tab, page, session } = await onBoard(
    (stage) => ({ session: stage.inApp('Full', FULL) }),
    {
      prepare: (context) => context.clock.install(),
    },
  );
  await tab.press('j', 'h');
  await tab.button('Copy only').click();
  await tab.shows('.row .context', 'hand-off copied');
  await pass(session, page);
  await tab.shows('.row .context', 'time to hand off');
  expect(await tab.stored('hand-offs')).toEqual([]);
});

test('a terminal session gets its own wording, and the instruction again after the command', async () => {
  const { tab } = await onBoard((stage) => stage.closed('Full', FULL));
  await tab.press('j', 'h');
  await tab.shows('.guide ol', '/clear');
  await tab.press('Enter');
  await tab.shows(tab.dialog, 'claude --resume');
  await tab.press('Enter');
  await expect.poll(() => tab.clipboard()).toMatch('claude --resume');
  await tab.button('Copy the instruction').click();
  await expect.poll(() => tab.clipboard()).toMatch('I will paste it into the next session myself');
});

test('a background session is asked to start the next one itself', async () => {
  const entry = { kind: 'bg', jobId: 'abcd1234' };
  const { tab } = await onBoard((stage) => stage.finished('Job', { ...FULL, entry }));
  await tab.press('j', 'h', 'Enter');
  await tab.shows(tab.dialog, 'claude attach abcd1234');
  expect(await tab.clipboard()).toMatch('start a single background session');
});

test('a row that can’t hand off says why, in the row and on h', async () => {
  const { tab } = await onBoard((stage) => {
    stage.waiting('Waits', FULL);
    stage.failed('Limit', { ...FULL, error: ['Usage limit reached', 'rate_limit'] });
    stage.working('Works', FULL);
  });
  for (const [title, note, reason] of [
    ['Waits', 'answer it first', 'would take the instruction as its answer'],
    ['Limit', 'hand off after the reset', 'until the usage limit resets'],
    ['Works', 'hand off when it finishes', 'would cut in'],
  ]) {
    await tab.shows(tab.session(title), note);
    await tab.press('j', 'h');
    await tab.says(reason);
  }
  expect(await tab.page.locator('.guide').count()).toBe(0);
});

test('one too full to answer is copied for a new session, with its id', async () => {
  const { tab, id } = await onBoard((stage) =>
    stage.failed('Full', { error: ['Prompt is too long'] }),
  );
  await tab.button('Copy for a new session').click();
  await tab.press('Enter');
  await tab.says('Copied.');
  expect(await tab.clipboard()).toMatch(`Session ${id} has run out of room`);
});

test('the walk goes fullest first, and drops what has been copied', async () => {
  const { tab } = await onBoard((stage) => {
    stage.finished('Full', FULL);
    stage.inApp('Fullest', { tokens: 930_000 });
    stage.working('Busy', { tokens: 950_000 });
  });
  for (const title of ['Fullest', 'Full', 'Fullest']) {
    await tab.button('Time to hand off: 2').click();
    await tab.showsTitles('.row:has(.guide)', [title]);
  }
  await tab.button('Copy only').click();
  await tab.button('Time to hand off: 1').click();
  await tab.showsTitles('.row:has(.guide)', ['Full']);
});

test('where copying is blocked, a box takes Ctrl+C and then the session opens', async () => {
  const { tab, context, id } = await onBoard((stage) => stage.inApp('Full', FULL), {
    prepare: (context) =>
      context.addInitScript(() => {
        if (location.protocol !== 'http:') return;
        navigator.clipboard.writeText = () =>
          Promise.reject(new DOMException('', 'NotAllowedError'));
      }),
  });
  await tab.press('j', 'h', 'Enter');
  await tab.shows(tab.dialog, 'The text is selected');
  expect(await tab.appLinks()).toEqual([]);
  await tab.press('ControlOrMeta+c');
  await expect.poll(() => tab.appLinks()).toEqual([`claude://claude.ai/epitaxy/${id}`]);
  await context.grantPermissions(['clipboard-read']);
  expect(await tab.clipboard()).toMatch(/^About 82%/);
});
