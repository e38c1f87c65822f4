import { expect, test } from 'vitest';
import { NO_TMUX } from '../support/claude.js';
import { inInbox } from '../support/inbox.js';
import * as r from '../support/records.js';

const at = r.secondsAgo(30);

test.skipIf(NO_TMUX)(
  'the inbox draws a conversation, unfolds it, and pages to its start',
  async () => {
    const records = [
      ...Array.from({ length: 150 }, (_, n) => [
        r.prompt(at, `Ask ${n}.`),
        r.reply(at, `Say ${n}.`),
      ]).flat(),
      r.call(at, 'Bash', { command: 'npm test' }),
      r.result(at, 'Bash', '\x1b]0;owned\x07All 12 pass'),
      r.call(at, 'Edit', {
        file_path: '/work/shop/till.ts',
        old_string: 'sort(a)',
        new_string: 'sort(b)',
      }),
      r.reply(
        at,
        '**「速度」**は\n\n| 段階 | ms |\n|---|--:|\n| sort | 8 |\n\n[docs](https://example.com/a)',
      ),
    ];
    const { inbox } = await inInbox((stage) => stage.finished('Till', { records }));
    await inbox.press('F');
    await inbox.sees(/▸ Bash npm test\n ▾ Edit till.ts {2}\+1 −1\n.*- sort\(a\)\n.*\+ sort\(b\)/);
    await inbox.sees(/「速度」は\s+段階 {2}ms\n.*\n sort {3}8\s+docs \(https:\/\/example.com\/a\)/);
    await inbox.click('npm test');
    await inbox.sees('│ All 12 pass');
    expect(await inbox.tmux('display', '-p', '#{pane_title}')).not.toContain('owned');
    await inbox.click('npm test');
    await inbox.lacks('All 12 pass');
    await inbox.press('O');
    await inbox.sees('All 12 pass');

    await inbox.press('<');
    await inbox.sees('Ask 0.');
    await inbox.press('Space');
    await inbox.lacks('Ask 0.');
    await inbox.press('>');
    await inbox.sees('「速度」は');
    // Past the first page that was read.
    for (let page = 0; page < 14; page += 1) {
      const [line] = /Ask \d+\./.exec(await inbox.screen());
      await inbox.press('b');
      await expect.poll(async () => /Ask \d+\./.exec(await inbox.screen())[0]).not.toBe(line);
    }
    await inbox.sees(/Ask [0-8]\d\./);
  },
);
