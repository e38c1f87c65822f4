import { describe, expect, test } from 'vitest';
import { newProfile, Tab } from '../support/browser.js';
import { NO_TMUX } from '../support/claude.js';
import { bash, begin, STORY, waitingOn } from './story.js';

/** A real Claude Code at a permission, in a pane that is hidden three ways from the user's client. */
async function hiddenPermission() {
  const story = await begin();
  const { claude } = story;
  const terminal = await claude.open();
  await claude.tmux('split-window', '-h', '-l', '10', '-t', terminal.pane, 'cat');
  await claude.tmux('new-window', 'cat');
  await claude.tmux('new-session', '-d', '-s', 'elsewhere', 'cat');
  const attach = async () => {
    // A second tmux server stands in for the user's terminal.
    const client = ['env', '-u', 'TMUX', 'tmux', 'attach', '-t', 'elsewhere'];
    await claude.tmux('-L', 'screen', 'new-session', '-d', '-x', '140', '-y', '50', ...client);
    await expect.poll(inFront).toMatch('%');
  };
  const inFront = () => claude.tmux('list-clients', '-F', '#{pane_id}');
  return { ...story, terminal, attach, inFront };
}

describe.skipIf(NO_TMUX)('going to a real Claude Code', STORY, () => {
  test('its permission appears on the page, and Open selects its tmux pane', async () => {
    const { claude, hub, terminal, attach, inFront } = await hiddenPermission();
    await attach();
    const tab = await Tab.open(await newProfile(), hub.link);
    await terminal.prompt(bash('touch till'), { text: 'Made it.' });
    await tab.shows('#pile-needs-you', 'Needs permission for Bash');
    expect(await inFront()).not.toBe(terminal.pane);

    await tab.press('j', 'Enter');
    await tab.says('Switched to tmux pane 0:0.0.');
    expect(await inFront()).toBe(terminal.pane);

    // A turn that ends in front of the user is read at once.
    await claude.tmux('detach-client', '-s', '0');
    await expect.poll(inFront).toBe('');
    await terminal.approve();
    await tab.shows('h1', 'has finished.');
    await tab.press('p');
    await tab.shows('.log', /Bash touch till.*Made it\./);
  });

  test('`rookery next` says how to attach, and once attached goes there, with or without a hub', async () => {
    const { home, hub, shows, terminal, attach, inFront } = await hiddenPermission();
    await terminal.prompt(bash('touch till'));
    await shows(terminal.id, waitingOn({ kind: 'permission', tool: 'Bash' }));
    expect((await home.run(['next'])).stdout).toMatch(`attach -t ${terminal.pane}`);

    await hub.kill();
    await attach();
    expect((await home.run(['next'])).stdout).toMatch('Switched to tmux pane 0:0.0.');
    expect(await inFront()).toBe(terminal.pane);
  });
});
