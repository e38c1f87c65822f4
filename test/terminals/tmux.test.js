import { rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bash, STORY } from '../live/story.js';
import { newProfile, Tab } from '../support/browser.js';
import { NO_TMUX } from '../support/claude.js';
import { sitDown } from './desk.js';

async function inTmux() {
  const desk = await sitDown();
  const { claude } = desk;
  await claude.tmux('new-session', '-d', '-s', 'work', '-n', 'shell', 'sh', '-i');
  await desk.openTerminal('tmux', '-u', 'attach');
  await desk.sees('[work]');
  /** The one in front has a star. */
  const windows = async () =>
    (await claude.tmux('list-windows', '-a', '-F', '#W#{?window_active,*,}')).split('\n');
  const goBack = () => claude.tmux('select-window', '-t', 'work:0');
  return { ...desk, windows, goBack };
}

describe.skipIf(NO_TMUX)('in tmux', STORY, () => {
  test('with no hub, `go` resumes once however it is pressed, and `next` attaches and walks on', async () => {
    const { home, claude, rookery, windows, goBack, press, sees, lacks, isResumedOnce } =
      await inTmux();
    await Promise.all([rookery('go', 'old', 'work'), rookery('go', 'old', 'work')]);
    expect(await windows()).toEqual(['shell', 'Old #W work;*']);
    await isResumedOnce();
    await goBack();
    expect(await rookery('go', 'old')).toMatch('Switched to tmux pane work:1.0.');
    await sees('mode on');
    await press('C-z');
    await sees('Run `fg`');
    await press('fg', 'Enter');
    await sees('mode on');

    for (const [index, name] of ['first', 'second'].entries()) {
      await claude.background(bash(`touch ${name}`));
      await expect.poll(() => rookery('status')).toMatch(`${index + 1} need`);
    }
    for (const name of ['first', 'second', 'first']) {
      await rookery('next');
      await sees(`touch ${name}`);
    }
    expect(await windows()).toHaveLength(4);

    const second = (await home.list()).sessions
      .filter(({ jobId }) => jobId)
      .sort((a, b) => b.since - a.since)[0].id;
    await press('C-z');
    await expect.poll(windows).toHaveLength(3);
    await rookery('next');
    await sees('touch second');
    await press('Escape');
    await sees('Interrupted');
    await press('Left');
    await lacks('Interrupted');
    await sees('Needs input');
    await expect.poll(() => rookery('go', second).then(windows)).toHaveLength(4);
  });

  test('the page resumes in a new window, unless the folder is gone', async () => {
    const { home, env, cwd, windows, closed, isResumedOnce, claude } = await inTmux();
    const hub = await home.hub([], env);
    const tab = await Tab.open(await newProfile(), hub.link);
    await tab.button('Resume').click();
    await tab.says('Switched to tmux pane work:1.0.');
    await isResumedOnce();

    await claude.tmux('kill-window', '-t', 'work:1');
    await expect.poll(() => hub.session(closed.id)).toMatchObject({ live: false });
    rmSync(cwd, { recursive: true });
    await tab.button('Resume').click();
    await tab.shows(tab.dialog, 'Its folder is gone');
    expect(await windows()).toEqual(['shell*']);
  });

  test('the inbox stays usable in its pane, and closes in a popup', async () => {
    const { home, env, claude, press, sees, lacks, windows, goBack } = await inTmux();
    await home.hub([], env);
    const inbox = `'${process.execPath}' '${home.rookery}' inbox`;
    await press(inbox, 'Enter');
    await sees('Enter resume');
    await press('Enter');
    await sees('Claude Code v');
    await goBack();
    await sees('Switched to tmux pane work:1.0.');
    await press('q');
    await lacks('Old #W work; ');

    await claude.tmux('bind-key', 'i', 'display-popup', '-w', '120', inbox);
    await press('C-b', 'i');
    await sees('Enter go');
    await press('Enter');
    await sees('Claude Code v');
    await lacks('Enter go');
    expect(await windows()).toEqual(['shell', 'Old #W work;*']);

    await claude.tmux('run-shell', `'${process.execPath}' '${home.rookery}' next >/dev/null`);
    await sees('Nothing needs you.');
  });

  test('the form starts a session in a new window, from the page and from the inbox', async () => {
    const { home, env, claude, press, sees, windows, goBack } = await inTmux();
    const hub = await home.hub([], env);
    const typed = `--help #{pid} $(touch owned) "a" 'b' 日本語\nsecond line;`;
    const tab = await Tab.open(await newProfile(), hub.link);
    await tab.shows('h1', /./);
    await tab.press('n');
    await tab.page.locator('#start-prompt').fill(typed);
    await tab.page.locator('#start-cwd').fill(claude.cwd);
    await tab.page.getByLabel('In a terminal').check();
    await tab.press('Control+Enter');
    await tab.says('Started the session.');
    const sent = () => JSON.stringify(claude.model.requests.map(({ messages }) => messages));
    await expect.poll(sent).toContain(JSON.stringify(typed));

    await goBack();
    await press(`'${process.execPath}' '${home.rookery}' inbox`, 'Enter');
    await sees('n new');
    await press('n');
    await sees('In a terminal');
    await press('Hello', 'Tab', 'Mine', 'BTab', 'BTab', 'BTab', 'BTab', 'Space', 'C-s');
    await sees(/Claude Code v[\s\S]*Hello/);
    expect(await windows()).toEqual(['shell', 'shop', 'Mine*']);
    const mine = async () => (await hub.board()).sessions.find(({ title }) => title === 'Mine');
    await expect.poll(mine).toMatchObject({ where: 'terminal', live: true, jobId: null });
  });
});
