import { describe, expect, test } from 'vitest';
import { NO_TMUX } from '../support/claude.js';
import { inInbox } from '../support/inbox.js';
import { PIXEL } from '../support/pixel.js';
import * as r from '../support/records.js';

const several = (stage) => ({
  asks: stage.waiting('Asks', { minutes: 9 }),
  fails: stage.failed('Fails'),
  done: stage.finished('Done', { records: [r.prLink(12)], entry: { bridgeSessionId: 'cse_1' } }),
  busy: stage.working('Busy', { entry: { entrypoint: 'claude-vscode' } }),
  serves: stage.finished('Serves', { minutes: 3, entry: { status: 'shell' } }),
  old: stage.closed('Old', { minutes: 300 }),
  script: stage.working('Script', { entry: { entrypoint: 'sdk-cli' } }),
  archived: stage.inApp('Ancient', { days: 9 }),
});
const mark = (hub, { id }, marking) => hub.post('/api/marks', { ids: [id], ...marking });

describe.skipIf(NO_TMUX)('the inbox', () => {
  test('shows its sections, and follows marks that are set elsewhere', async () => {
    const { inbox, hub, busy, fails } = await inInbox(several);
    await inbox.hasCursorOn('Asks');
    await mark(hub, busy, { action: 'pin' });
    await mark(hub, fails, { action: 'snooze', until: 'woken' });
    await inbox.sees('Snoozed 1');
    const lines = (await inbox.screen())
      .split('\n')
      .map((line) => line.replace(/[─ ]+/g, ' ').trim());
    expect(lines.filter(Boolean).slice(0, -1)).toEqual([
      'Rookery 1 needs you · 2 unread · 2 working',
      'Pinned 1',
      '● Busy shop · VS Code 1 min',
      'Editing till.ts',
      'Needs you 1',
      '▌ ! Asks shop · terminal 9 min',
      '▌ Needs permission for Bash npm run · “Apply the migration”',
      'Active 2',
      '◆ Done shop · terminal ⇅ #12 1 min ago',
      'Finished Done.',
      '◌ Serves shop · terminal 3 min ago',
      'Finished · 1 shell Done.',
      '▸ 1 automated run',
      'Closed',
      '▸ 1 older',
      '▸ Snoozed 1',
      '▸ Settled 1',
    ]);
  });

  test('moves by row, page, section and fold', async () => {
    const { inbox } = await inInbox(several, { rows: 12 });
    for (const [keys, lands] of [
      [['j'], 'Fails'],
      [['Down', 'Down', 'Up'], 'Done'],
      [['G'], '▸ Settled'],
      [['Enter', 'j'], 'Ancient'],
      [['h'], '▸ Settled'],
      [['z', 'o'], '▾ Settled'],
      [['z', 'a'], '▸ Settled'],
      [['Tab'], 'Asks'],
      [['Tab'], 'Fails'],
      [['Tab'], 'Done'],
      [['BTab', 'BTab', 'C-f'], 'Busy'],
      [['C-u'], 'Done'],
      [['NPage', 'g', 'g'], 'Asks'],
    ]) {
      await inbox.press(...keys);
      await inbox.hasCursorOn(lands);
    }
  });

  test('holds its order while the peek is open, so that j reads one after another', async () => {
    const { inbox, hub, late } = await inInbox((stage) => {
      stage.failed('Fails');
      stage.finished('One', { minutes: 1 });
      stage.finished('Two', { minutes: 90 });
      stage.finished('Three', { minutes: 95 });
      return { late: stage.working('Busy') };
    });
    await inbox.hasCursorOn('Fails');
    await inbox.press('p');
    await inbox.sees('Nothing needs you');
    for (const title of ['One', 'Two', 'Three']) {
      await inbox.press('j');
      await inbox.hasCursorOn(`○ ${title}`);
    }
    expect((await hub.board()).sessions.filter(({ unread }) => unread)).toEqual([]);
    await inbox.tmux('resize-window', '-x', '140');
    late.ask();
    await inbox.sees(/Needs you 1.*Busy.*Stuck\? 1.*Fails.*Active 3.*One.*Two.*Three/s);
    await inbox.press('p');
    await inbox.sees(/Needs you 1.*Busy.*Stuck\? 1.*Fails.*Active 1.*One.*2 quiet/s);
  });

  test('takes clicks and the wheel', async () => {
    const { inbox, busy } = await inInbox(several);
    await inbox.click('1 older');
    await inbox.click('Old');
    await inbox.hasCursorOn('Old');
    await inbox.click('Old', 64);
    await inbox.hasCursorOn('older');
    await inbox.click('Serves');
    await inbox.hasCursorOn('Serves');
    await inbox.click('Serves');
    await inbox.sees('can’t bring to the front');
    busy.ask();
    await inbox.sees(/3 need you.*Needs you 2.*Stuck\? 1/s);
    await inbox.hasCursorOn('Serves');
  });

  test('sets marks that the hub has at once, and takes them back', async () => {
    const { inbox, hub, asks, fails } = await inInbox(several);
    const has = ({ id }, fields) => expect.poll(() => hub.session(id)).toMatchObject(fields);
    await inbox.press('s', '4');
    await has(asks, { snoozedUntil: 'woken' });
    await inbox.hasCursorOn('Fails');
    await inbox.press('x', 'U');
    await inbox.sees('Undone.');
    await has(fails, { section: 'needs-you' });
    await inbox.hasCursorOn('Fails');
    await inbox.press('t', 'a');
    await inbox.type('在庫 $(x)\r');
    await has(fails, { pinned: true, title: '在庫 $(x)' });
    await inbox.sees('Renamed');
    await inbox.click('Snoozed 1');
    await inbox.press('j', 'u');
    await has(asks, { section: 'needs-you' });
  });

  test('marks all read but an error, and takes that back in one step', async () => {
    const { inbox, hub, fails } = await inInbox(several);
    await inbox.sees('2 unread');
    await inbox.press('M');
    await inbox.sees('Marked 2 sessions read.');
    await inbox.lacks('2 unread');
    expect(await hub.session(fails.id)).toMatchObject({ unread: true });
    await inbox.press('M');
    await inbox.sees('Nothing is unread.');
    await inbox.press('U');
    await inbox.sees(/2 unread[\s\S]*2 sessions are unread again/);
  });

  test('links a pull request, keeps a wrong address for mending, and opens links', async () => {
    const { inbox, browser } = await inInbox((stage, home) => {
      const browser = home.standIn(process.platform === 'darwin' ? 'open' : 'browser');
      stage.finished('Done', { entry: { bridgeSessionId: 'cse_1' } });
      return { browser, env: { ...browser.env, BROWSER: 'browser' } };
    });
    await inbox.press('o');
    await inbox.sees('P links one');
    await inbox.press('P');
    await inbox.type('https://example.test/a/b\r');
    await inbox.sees('is not the address of a pull request');
    await inbox.type('/pull/7/files?w=1\r');
    await inbox.sees(/#7[\s\S]*Linked the pull request/);
    await inbox.press('o');
    await expect.poll(browser.calls).toEqual([['https://example.test/a/b/pull/7']]);
    await inbox.press('w');
    await expect.poll(() => browser.calls()[1]).toEqual(['https://claude.ai/code/session_1']);
    await inbox.press('P', 'C-u', 'Enter');
    await inbox.sees('Took the link off');
    await inbox.lacks('#7');
  });

  test('filters, inside folds too', async () => {
    const { inbox } = await inInbox(several);
    await inbox.type('/anci');
    await inbox.hasCursorOn('Ancient');
    await inbox.press('Enter');
    await inbox.sees('clear “anci”');
    await inbox.lacks('Asks');
    await inbox.press('Escape');
    await inbox.sees('Asks');
  });

  test('peeks, scrolls, and does not take a later error for read', async () => {
    const long = Array.from({ length: 60 }, (_, index) => `line ${index}.`).join('\n');
    const { inbox, hub, id, append } = await inInbox((stage) =>
      stage.finished('Done', { records: [r.reply(r.secondsAgo(30), long)] }),
    );
    await inbox.press('p');
    await inbox.sees('line 59.');
    await expect.poll(() => hub.session(id)).toMatchObject({ unread: false });
    await inbox.press('K', 'C-y');
    await inbox.lacks('line 56.');
    await inbox.press('J', 'J');
    append(r.apiError(Date.now() + 1000, 'API Error: broken'));
    await inbox.sees('API Error: broken');
    expect(await hub.session(id)).toMatchObject({ needsAttention: true });
    await inbox.press('h');
    await inbox.lacks('line 59.');
  });

  test('shows usage, until the figures are stale', async () => {
    const limits = (seconds) => ({ five_hour: { used_percentage: 23.6, resets_at: seconds } });
    const { inbox, home } = await inInbox(several);
    home.write('.claude/rate_limits.json', limits(Date.now() / 1000 + 3.5 * 3600));
    await inbox.sees('5 hours ━━──────── 24% · 3 h left');
    home.write('.claude/rate_limits.json', limits(Date.now() / 1000 - 1));
    await inbox.lacks('5 hours');
  });

  test('stops and deletes nothing without a y, and nothing outside the background', async () => {
    const { inbox, calls } = await inInbox((stage, home) => {
      stage.inBackground('Job');
      stage.waiting('Asks');
      return home.standIn('claude');
    });
    await inbox.press('X');
    await inbox.sees('Only a background session');
    await inbox.press('j', 'X', 'n', 'C-x');
    await inbox.sees('Delete “Job”?');
    await inbox.press('Enter', 'X', 'y');
    await inbox.sees('Stopped “Job”.');
    expect(calls()).toEqual([['stop', expect.any(String)]]);
  });

  test('sends a pasted tab as a tab, and drops an image with one Backspace', async () => {
    const { inbox, home, calls } = await inInbox((_, home) => home.standIn('claude'));
    await inbox.press('n');
    await inbox.paste('all:\r\tmake');
    await inbox.paste(home.write('shot.png', PIXEL));
    await inbox.sees('␉make[Image #1]');
    await inbox.press('BSpace', 'BSpace', 'C-s');
    await expect.poll(() => calls().at(-1)).toEqual(['--bg', '--', 'all:\n\tmake']);
  });

  test('keeps the line breaks of a paste that tmux has turned into keys', async () => {
    const { inbox, calls } = await inInbox((_, home) => home.standIn('claude'));
    await inbox.press('n');
    await inbox.paste('one\x1b[106;5utwo\x1b[27;5;109~\x1b[105;5uthree');
    await inbox.press('C-s');
    await expect.poll(() => calls().at(-1)).toEqual(['--bg', '--', 'one\ntwo\n\tthree']);
  });

  test('opens the form on the selected row’s folder, until something is typed', async () => {
    const { inbox } = await inInbox((stage, home) => {
      stage.waiting('Asks', { cwd: home.path('shop/.claude/worktrees/fix') });
      stage.working('Works', { cwd: home.path('api') });
    });
    await inbox.hasCursorOn('! Asks');
    await inbox.press('n');
    await inbox.sees(/Directory +~\/shop\n/);
    await inbox.press('C-c', 'j', 'n', 'x');
    await inbox.sees(/Directory +~\/api\n/);
    await inbox.press('C-c', 'k');
    await inbox.hasCursorOn('! Asks');
    await inbox.press('n');
    await inbox.sees(/Directory +~\/api\n/);
  });

  test('completes a directory with Tab, and offers the others that fit', async () => {
    const { inbox } = await inInbox((_, home) => {
      for (const file of ['code/shop/a', 'code/shed/a', 'code/shelf.txt']) home.write(file, '');
    });
    await inbox.press('n', 'Tab', 'Tab', 'C-u');
    await inbox.type('~/co');
    await inbox.sees('Tab complete');
    await inbox.type('\t/sh');
    await inbox.sees(/~\/code\/shed\n +~\/code\/shop\n +Model/);
    await inbox.press('Tab', 'Down');
    await inbox.sees(/▌ Directory +~\/code\/shop/);
    await inbox.press('Tab');
    await inbox.sees('▌ Model');
  });

  test('offers nothing that a read-only hub would refuse', async () => {
    const { inbox } = await inInbox((stage) => stage.inBackground('Job'), {
      flags: ['--read-only'],
    });
    await inbox.sees('Enter where it is');
    await inbox.lacks('n new');
    await inbox.press('X');
    await inbox.sees('runs with --read-only');
    await inbox.press('Enter');
    await inbox.sees('claude attach');
  });

  test('takes directions away when a click chooses another row', async () => {
    const { inbox } = await inInbox(several, { flags: ['--read-only'] });
    await inbox.press('Enter');
    await inbox.sees('says where a session is');
    await inbox.click('Busy');
    await inbox.sees('Enter where it is');
  });

  test('offers to adopt a Remote Control worker, ends it, and attaches', async () => {
    const { inbox, calls, id, entry } = await inInbox((stage, home) => ({
      ...home.standIn('claude', (flag, _, sessionId) => {
        if (flag !== '--bg') return;
        const { mkdirSync, writeFileSync } = process.getBuiltinModule('fs');
        mkdirSync('.claude/jobs/0123abcd', { recursive: true });
        writeFileSync('.claude/jobs/0123abcd/state.json', JSON.stringify({ sessionId }));
        console.log('backgrounded · 0123abcd');
      }),
      ...stage.finished('From the phone', {
        cwd: home.dir,
        entry: { entrypoint: 'sdk-cli', args: ['--sdk-url', 'https://example.test/cse_9'] },
      }),
    }));
    await inbox.sees(/From the phone.*⇅[\s\S]*Enter adopt/);
    await inbox.press('Enter', 'y');
    await expect
      .poll(calls)
      .toEqual([
        ['--version'],
        ['--bg', '--resume', id, '--remote-control'],
        ['attach', '0123abcd'],
      ]);
    expect(() => process.kill(entry.pid, 0)).toThrow('ESRCH');
  });
});
