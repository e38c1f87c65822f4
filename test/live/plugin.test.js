import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { NO_TMUX } from '../support/claude.js';
import { freePort } from '../support/free-port.js';
import { InboxTerminal } from '../support/inbox.js';
import { gate } from '../support/model-stub.js';
import { Stage } from '../support/stage.js';
import { until } from '../support/until.js';
import { ask, bash, STORY } from './story.js';
import { withPlugin } from './with-plugin.js';

describe.skipIf(NO_TMUX)('the plugin, in the real Claude Code', STORY, () => {
  test('tells one session of another, in a toast, a line, the footer and the pane', async () => {
    const { claude, open, shows } = await withPlugin();
    const [login, docs] = [await open('Fix the login'), await open('Docs')];
    await login.prompt({ ...bash('touch x'), contextTokens: 123_456 });

    await docs.sees(/│ Fix the login needs you \(terminal\) +│/);
    await docs.sees('! Fix the login needs you (terminal)  [ Show ]');
    await docs.sees(/shortcuts.* 1 needs you/);
    await login.sees('Do you want to proceed?');
    expect(await login.screen()).not.toContain('needs you');
    await shows(login.id, {
      context: { tokens: 123_456, window: 200_000, estimated: false },
      // What Claude Code makes of the stub's usage, at this model's list price.
      costUsd: expect.closeTo(123_456 * 0.3e-6 + 40 * 15e-6, 6),
      cacheExpiresAt: expect.toSatisfy((at) => at > Date.now()),
      request: null,
    });

    await docs.enter('/switchboard');
    await docs.sees(/1 needs you[\s\S]*You are here: Docs \(terminal\)/);
    await docs.sees(/! Fix the login +≈\$0\.04 +terminal[\s\S]*Needs permission for Bash/);
    await docs.press('t');
    await shows(login.id, { pinned: true });
    await docs.press('s');
    await docs.sees('Until\u00a0woken');
    await docs.press('4');
    await docs.lacks(/! Fix the login needs you/);
    await docs.press('u');
    await docs.sees('! Fix the login needs you');
    await docs.press('N');
    await docs.sees('rookery config add --listen-lan');
    await docs.press('Escape');
    await docs.sees('ctrl+x tab to use the keys');
    await docs.press('C-x', 'Tab');
    await docs.lacks('ctrl+x tab to use the keys');

    await docs.click('Needs permission for Bash');
    await docs.sees('Switched to tmux pane');
    await docs.press('q');
    await docs.click('[ Show ]');
    await docs.sees('You are here');
    await login.approve();
    await docs.lacks(/\d needs you/);
    expect(JSON.stringify(claude.model.requests)).not.toContain('You are here');
  });

  test('pages through a long list, and shows rows in a small terminal', async () => {
    const { home, claude, hub, open } = await withPlugin();
    const stage = new Stage(home);
    for (let count = 0; count < 250; count += 1)
      stage.closed(`Row ${count}.`, { minutes: 1 + count / 10 });
    stage.waiting('First');
    const terminal = await open('Here');
    await terminal.enter('/rookery');
    await terminal.sees(/! First[\s\S]*– Row 0\.[\s\S]*↓ \d+ more/);
    await terminal.press('G');
    await terminal.sees(/Row 19\d\.[\s\S]*more on the board/);
    await terminal.press('Home');
    await terminal.sees('! First  ');
    await terminal.press('C-f');
    await terminal.lacks('! First  ');
    await terminal.press('t');
    const pinned = async () => (await hub.board()).sessions.find((one) => one.pinned)?.title;
    await expect.poll(pinned).toMatch(/^Row 1\d\.$/);

    await claude.tmux('resize-window', '-t', terminal.pane, '-x', '80', '-y', '24');
    await terminal.sees(/│ +– Row 1\d\./);
  });

  test('shows the pairing link to the user, and keeps it from the model', async () => {
    const { claude, hub, open } = await withPlugin(`--listen=${await freePort()}`);
    const terminal = await open('Here');
    await terminal.enter('/rookery');
    await terminal.sees('You are here');
    await terminal.press('N');
    const { links } = await (await hub.call('/api/hub/pairing')).json();
    await terminal.sees(links[0].url.slice(0, 40));
    await terminal.press('Escape');
    await terminal.lacks(/Open this on your phone/);
    await terminal.prompt({ text: 'Heard.' });
    await terminal.sees('● Heard.');
    expect(JSON.stringify(claude.model.requests)).not.toContain(links[0].url.slice(-20));
  });

  test('takes its snooze menu away when a dialog takes the keys', async () => {
    const { open } = await withPlugin();
    const [terminal, thinking] = [await open('Here'), gate()];
    await terminal.prompt({ ...bash('touch x'), after: thinking });
    await thinking.reached;
    await terminal.enter('/rookery');
    await terminal.sees('● Here');
    await terminal.press('s');
    await terminal.sees('Snooze “Here”');
    thinking.open();
    await terminal.sees('Do you want to proceed?');
    await terminal.lacks(/Snooze “/);
  });

  test('follows /clear, and takes the window that Claude Code really has', async () => {
    const { open, shows } = await withPlugin();
    const terminal = await open('Big', '--model', 'claude-opus-5-6');
    const before = terminal.id;
    await terminal.prompt({ text: 'One.', contextTokens: 50_000 });
    const context = { window: 1_000_000, compactWindow: 400_000, estimated: false };
    await shows(before, { context: { ...context, tokens: 50_000 } });

    await terminal.enter('/autocompact 500k');
    context.compactWindow = 500_000;
    await shows(before, { context });

    await terminal.enter('/clear');
    await expect.poll(() => terminal.id).not.toBe(before);
    await terminal.prompt({ text: 'Two.', contextTokens: 7000 });
    await shows(terminal.id, { context: { ...context, tokens: 7000 } });
    await shows(before, { live: false, context: { tokens: 50_000 } });
  });

  test('opens its pane at the start where there is room, and is switched off live', async () => {
    const { claude, hub, open } = await withPlugin();
    claude.columns = 150;
    const terminal = await open('Wide');
    await terminal.sees('You are here: Wide');

    await terminal.enter('/config');
    await terminal.pressUntil('R', '⌕ R');
    await terminal.press('-l', 'ookery');
    await terminal.sees(/❯ Rookery · rookery +on/);
    await terminal.press('Enter');
    await terminal.sees('space to toggle');
    await terminal.press('Space');
    await terminal.sees(/Rookery · rookery +off/);
    const signals = async () => (await hub.session(terminal.id)).evidence.map((one) => one.signal);
    await expect.poll(signals).not.toContain('plugin');
    await terminal.lacks('You are here');

    await terminal.press('Space');
    await expect.poll(signals).toContain('plugin');
  });

  test('switches in place when attached through the inbox', async () => {
    const { home, claude, shows } = await withPlugin();
    const asking = await claude.background(ask('Which branch?'));
    await shows(asking, { needsAttention: true });
    const resting = await claude.background({ text: 'I am the other one.' });
    await shows(resting, { pile: 'unread' });

    const inbox = await InboxTerminal.open(home, claude.env, { cwd: claude.cwd, columns: 120 });
    await inbox.start();
    await inbox.press('j', 'Enter');
    await inbox.sees(/I am the other one\.[\s\S]*needs you \(background\)/);
    // A session takes no clicks for a moment after it is attached to.
    await until(async () => {
      await inbox.click('Asked a question');
      await until(async () => expect(await inbox.screen()).toContain('enter to select'), 5000);
    });
    await inbox.press('C-z');
    await inbox.hasCursorOn('!');
  });

  test.runIf(process.platform === 'linux')('starts a hub that is tied to no session', async () => {
    const { home, claude, hubPid, open } = await withPlugin();
    home.write('shop/.claude/settings.json', { env: { SHOP_SECRET: '1' } });
    claude.env.ROOKERY_ALLOW_ANSWERS = '1';
    await open('First');
    const names = readFileSync(`/proc/${hubPid()}/environ`, 'utf8').match(/(?<=^|\0)\w+/g);
    expect(names).toContain('ANTHROPIC_BASE_URL');
    expect(names.filter((name) => /SHOP|TMUX_PANE|ANSWERS|SESSION|MESSAGING/.test(name))).toEqual(
      [],
    );
  });
});
