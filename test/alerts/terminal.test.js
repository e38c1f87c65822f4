import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { alertProgram } from '../support/alerts.js';
import { NO_TMUX } from '../support/claude.js';
import { staged } from '../support/hub.js';
import { InboxTerminal } from '../support/inbox.js';
import { reply } from '../support/records.js';

/** Attaches a client, for whose terminal a second tmux server stands in. Gives that server. */
async function attachTo(home, inner) {
  const outer = (...args) => inner.tmux('-L', 'screen', ...args);
  home.beforeRemoval(() => outer('kill-server').catch(() => {}));
  await outer('new-session', '-d', 'env', '-u', 'TMUX', 'tmux', '-u', '-L', 'inbox', 'attach');
  await expect.poll(() => inner.tmux('list-clients')).not.toBe('');
  return outer;
}

describe.skipIf(NO_TMUX)('in tmux', () => {
  test('the session in front raises nothing, and its finished turn is read', async () => {
    const { home, stage } = staged();
    const terminal = await InboxTerminal.open(home, {});
    await terminal.tmux('set', '-s', 'focus-events', 'on');
    const inPane = async (title) => {
      const pid = Number(await terminal.tmux('split-window', '-P', '-F', '#{pane_pid}', 'cat'));
      return stage.working(title, { minutes: 3, entry: { pid } });
    };
    const [beside, front] = [await inPane('Beside'), await inPane('Front')];
    const outer = await attachTo(home, terminal);
    const program = alertProgram(home);
    const hub = await home.hub([...stage.flags, ...program.flags]);
    await hub.board();

    front.append(reply(Date.now()));
    front.entry.update({ status: 'idle' });
    await expect.poll(() => hub.session(front.id)).toMatchObject({ state: 'idle', unread: false });
    front.ask();
    await expect.poll(() => hub.session(front.id)).toMatchObject({ state: 'waiting' });
    beside.ask();
    await expect.poll(program.heard).toEqual(['needs-you Beside']);

    await outer('send-keys', '-l', '\x1b[O');
    await expect
      .poll(() => terminal.tmux('list-clients', '-F', '#{client_flags}'))
      .not.toMatch('focused');
    front.ask();
    await expect.poll(program.heard).toEqual(['needs-you Beside', 'needs-you Front']);
  });

  test('the inbox counts in its title, and rings and notifies from a hidden window', async () => {
    const { home, stage, asks } = staged((stage) => ({
      old: stage.waiting('Old'),
      asks: stage.working('4;1 Asks'),
    }));
    await home.hub(stage.flags);
    const inbox = Object.assign(await InboxTerminal.open(home, {}), { inTmux: true });
    await inbox.start(...stage.flags);
    const title = async () =>
      (await inbox.tmux('display', '-p', '-t', ':0', '#{pane_title}')).trim();
    await expect.poll(title).toBe('(1) Rookery');
    await inbox.tmux('new-window', 'cat');
    const outer = await attachTo(home, inbox);
    const written = home.write('written', '');
    await outer('pipe-pane', 'cat >> "$HOME/written"');

    asks.ask();
    await expect
      .poll(() => readFileSync(written, 'utf8'))
      .toContain('\x1b]9;Rookery: 4;1 Asks · Asked a question · shop\x07');
    expect(await inbox.tmux('display', '-p', '-t', ':0', '#{window_bell_flag}')).toBe('1\n');
    expect(await title()).toBe('(2) Rookery');
    await inbox.tmux('send-keys', '-t', ':0', 'q');
    await expect.poll(title).not.toMatch('Rookery');
  });
});
