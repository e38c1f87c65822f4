import { describe, expect, test } from 'vitest';
import { ask, STORY } from '../live/story.js';
import { withPlugin } from '../live/with-plugin.js';
import { Claude } from '../support/claude.js';
import { Home } from '../support/home.js';
import { InboxTerminal } from '../support/inbox.js';
import { introduce, joining, Machine, NO_SSHD, watching } from '../support/machine.js';

describe.skipIf(NO_SSHD)('another machine, with the real Claude Code', STORY, () => {
  test('the inbox attaches to a background session there, comes back, stops and deletes it', async () => {
    const theirs = new Home();
    const claude = await Claude.setUp(theirs);
    const devbox = await Machine.start({ home: theirs, env: claude.env });
    const id = await claude.background(ask('Which branch?'), { text: 'Thank you.' });
    const { home, env, shows } = await joining({ devbox });
    const inbox = await InboxTerminal.open(home, env, { columns: 120 });
    await inbox.start();
    await inbox.sees(/▌ ! .*devbox · shop · background.*\n▌ +Asked a question +Which branch\?/);

    await inbox.press('Enter');
    await inbox.takeFirstOption('Thank you.');
    await inbox.sees('← for agents');
    await inbox.press('Left');
    await inbox.sees(/Nothing needs you[\s\S]*○ .*devbox/);
    await inbox.press('p');
    await inbox.sees('Thank you.');

    await inbox.press('p', 'X', 'y');
    await shows(`${id}@devbox`, { live: false });
    await inbox.sees('Stopped “');
    await inbox.press('C-x', 'y');
    await inbox.sees('Deleted “');
    await shows(`${id}@devbox`, { jobId: null, section: 'settled' });

    devbox.cut();
    await inbox.sees(/Nothing needs you · devbox offline\n devbox is offline/);
  });

  test('Open selects a session’s tmux pane there', async () => {
    const theirs = new Home();
    const claude = await Claude.setUp(theirs);
    const devbox = await Machine.start({ home: theirs, env: claude.env });
    const terminal = await claude.open();
    await claude.tmux('new-window', 'cat');
    const { hub, shows } = await joining({ devbox });
    await shows(`${terminal.id}@devbox`, { live: true });
    const opened = await (await hub.post(`/api/sessions/${terminal.id}@devbox/open`)).json();
    expect(opened).toMatchObject({ detour: 'detached', place: { host: 'devbox', tmux: '0:0.0' } });
    expect(await claude.tmux('display', '-p', '#{pane_id}')).toBe(terminal.pane);
  });

  test('the plugin names the host in its toast, its line and its pane', async () => {
    const devbox = await Machine.start();
    const far = devbox.stage.working('Migrate');
    const { home, hub, open } = await withPlugin('--remote devbox');
    introduce(home, { devbox });
    const terminal = await open('Here');
    await watching(hub).stands('devbox', { state: 'online' });
    far.ask();
    await terminal.sees('! Migrate needs you (devbox · terminal)');
    await terminal.sees(/(Migrate needs you \(devbox[\s\S]*){2}/);
    await terminal.enter('/rookery');
    await terminal.sees(/Migrate +devbox · terminal/);
    devbox.cut();
    await terminal.sees('Stale: Asked a question');
    await terminal.sees('devbox offline');
    await terminal.lacks(/needs you \(/);
  });
});
