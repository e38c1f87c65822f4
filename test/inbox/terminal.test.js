import { readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { describe, expect, test } from 'vitest';
import { NO_TMUX } from '../support/claude.js';
import { freePort } from '../support/free-port.js';
import { Home } from '../support/home.js';
import { InboxTerminal, inInbox } from '../support/inbox.js';
import * as r from '../support/records.js';

const one = (stage) => stage.waiting('Asks');
const COLOUR = '\x1b[31m';

test('with no terminal, the inbox says so and offers the list', async () => {
  const { code, stderr } = await new Home().run(['inbox']);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/needs a terminal.*rookery list/s)]);
});

describe.skipIf(NO_TMUX)('the terminal', () => {
  test('is restored after q', async () => {
    const { inbox } = await inInbox(one);
    await inbox.press('q');
    await inbox.isRestored(0);
  });

  test.each([
    ['SIGTERM', 143],
    ['SIGINT', 130],
    ['SIGHUP', 129],
  ])('is restored after %s', async (signal, code) => {
    const { inbox } = await inInbox(one);
    process.kill(await inbox.pid(), signal);
    await inbox.isRestored(code);
  });

  test.each([
    ['a signal', async (inbox) => process.kill(await inbox.pid(), 'SIGTSTP')],
    ['Ctrl-z', (inbox) => inbox.press('C-z')],
  ])('is restored while %s has it suspended, and taken again by fg', async (_, suspend) => {
    const { inbox } = await inInbox(one);
    await suspend(inbox);
    await inbox.isRestored(128 + constants.signals.SIGTSTP);
    await inbox.type('fg\n');
    await inbox.hasCursorOn('Asks');
    await inbox.press('?');
    await inbox.sees('Previous row');
  });

  test('is restored after a crash, with the cause left on the screen', async () => {
    const { inbox } = await inInbox((stage, home) => {
      const fault = `process.on('SIGUSR2', () => { throw new Error('Planted fault'); });`;
      return { ...one(stage), env: { NODE_OPTIONS: `-r "${home.write('fault.cjs', fault)}"` } };
    });
    process.kill(await inbox.pid(), 'SIGUSR2');
    await inbox.isRestored(1);
    await inbox.sees('Planted fault');
  });

  test('never gets an escape code from a title, a branch, a message or a paste', async () => {
    const attack = '\x1b]2;owned\x07\x1b[41m\x9b41m';
    const { inbox, home } = await inInbox((stage) => {
      const records = [r.reply(Date.now(), `Said${attack}`, { gitBranch: `b${attack}` })];
      stage.finished(`Title${attack}`, { project: `p${attack}`, records });
    });
    const raw = home.path('raw');
    await inbox.tmux('pipe-pane', `cat > '${raw}'`);
    await inbox.press('p');
    await inbox.sees(/Title[\s\S]*Said/);
    await inbox.press('a');
    await inbox.paste(`Pasted${attack}`);
    await expect.poll(() => readFileSync(raw, 'utf8')).toContain('Pasted');
    for (const code of ['\x1b]2;', '\x1b[41m', '\x9b']) {
      expect(readFileSync(raw, 'utf8')).not.toContain(code);
    }
  });

  test('keeps rows with Japanese and a joined emoji to the edge at every size', async () => {
    const title = '請求書👩‍💻に通貨を追加して、すべての画面の表示を確かめる';
    const { inbox } = await inInbox((stage) => stage.waiting(title, { minutes: 9 }), {
      inboxFlags: ['--lang', 'ja'],
    });
    for (const columns of [130, 41, 30]) {
      await inbox.tmux('resize-window', '-x', `${columns}`, '-y', '14');
      const cells = async () => {
        const row = /^▌ ! 請求書👩‍💻.*9分$/m.exec(await inbox.screen())?.[0] ?? '';
        return row.replace(/[、-\u9fff]|👩‍💻/g, '..').length;
      };
      await expect.poll(cells).toBe(columns - 1);
    }
  });

  test('may be tiny, whatever is open', async () => {
    const { inbox } = await inInbox(one);
    await inbox.tmux('resize-window', '-x', '5', '-y', '3');
    await inbox.press(
      'p',
      '?',
      'Escape',
      's',
      'Escape',
      'a',
      'x',
      'Escape',
      'n',
      'x',
      'Tab',
      'Escape',
    );
    await inbox.tmux('resize-window', '-x', '80', '-y', '24');
    await inbox.sees('Needs permission for Bash');
  });

  test.each([
    [{}, true],
    [{ NO_COLOR: '1' }, false],
  ])('with %o has colour: %s', async (env, hasColour) => {
    const { inbox } = await inInbox(one, { env });
    await inbox.hasCursorOn('! Asks');
    expect((await inbox.screen('-e')).includes(COLOUR)).toBe(hasColour);
  });

  test('shows why claude failed, and the session still needs you', async () => {
    const { inbox, hub, id } = await inInbox((stage, home) => ({
      ...stage.inBackground('Job', { job: { state: 'blocked' } }),
      ...home.standIn('claude', () => process.exit(console.error('No such job') ?? 3)),
    }));
    await inbox.press('Enter');
    await inbox.sees(/No such job\s+Press Enter/);
    await inbox.press('Enter');
    await inbox.sees('claude ended with 3.');
    expect(await hub.session(id)).toMatchObject({ needsAttention: true });
  });

  test('starts a hub if none runs, says when it has gone, and starts it again', async () => {
    const home = new Home();
    home.beforeRemoval(() => home.run(['stop']));
    const inbox = await InboxTerminal.open(home);
    await inbox.start('--port', `${await freePort()}`);
    await inbox.sees('Press n to start one');
    await home.run(['stop']);
    await inbox.sees('can’t be reached');
    await inbox.press('R');
    await inbox.lacks('can’t be reached');
  });

  test('shows the demo, and its keys', async () => {
    const inbox = await InboxTerminal.open(new Home());
    await inbox.start('--demo');
    await inbox.sees(/demo[\s\S]*Needs you/);
    await inbox.press('?');
    await inbox.sees(/za zo zc +Toggle/);
  });
});
