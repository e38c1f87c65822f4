import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { NO_TMUX } from '../support/claude.js';
import { InboxTerminal } from '../support/inbox.js';
import { PIXEL } from '../support/pixel.js';
import { ask, begin, STORY } from './story.js';

async function beginInInbox() {
  const story = await begin();
  const { home, claude, hub } = story;
  await claude.git('init');
  await claude.git('commit', '--allow-empty', '-m', 'First');
  home.write('.claude/settings.json', { effortLevel: 'high' });
  const inbox = await InboxTerminal.open(home, claude.env, { cwd: claude.cwd, columns: 120 });
  await inbox.start();
  return { ...story, inbox, only: async () => (await hub.board()).sessions[0] };
}

const AT_PROMPT = '← for agents';

describe.skipIf(NO_TMUX)('the inbox, with the real Claude Code', STORY, () => {
  test('starts, attaches, answers, comes back both ways, stops, resumes and deletes', async () => {
    const { inbox, claude, hub, only } = await beginInInbox();
    await inbox.press('n');
    await inbox.sees('default (settings: high)');
    await inbox.type(`${claude.model.script(ask('Which branch?'), { text: 'Thank you.' })}\tMine`);
    await inbox.press('C-s');
    await inbox.sees(/Needs you 1.*\n▌ ! Mine.*\n▌ +Asked a question +Which branch\?/);

    await inbox.press('Enter');
    await inbox.sees('Attaching. Ctrl-z comes back.');
    await inbox.sees('enter to select');
    await inbox.press('C-z');
    await inbox.sees(/Active 1.*\n▌ ! Mine/);

    await inbox.press('Enter');
    await inbox.takeFirstOption('Thank you.');
    await inbox.sees(AT_PROMPT);
    await inbox.press('Left');
    await inbox.sees(/Nothing needs you[\s\S]*○ Mine/);

    await inbox.press('X', 'y');
    await inbox.sees(/▌ +Stopped[\s\S]*Stopped “Mine”/);
    await inbox.press('Enter');
    await inbox.sees(AT_PROMPT);
    await inbox.press('C-z');
    await inbox.sees('Enter attach');

    await inbox.press('C-x');
    await inbox.sees('The conversation is kept');
    await inbox.press('y');
    await inbox.sees('Deleted “Mine”.');
    expect(JSON.parse(await claude.run('agents', '--json', '--all'))).not.toMatchObject([
      { name: 'Mine' },
    ]);
    expect(await only()).toMatchObject({ title: 'Mine', jobId: null, section: 'settled' });
    // The process that `claude agents` keeps warm is no session.
    expect((await hub.board()).sessions).toHaveLength(1);

    await inbox.press('Enter', 'j', 'Enter');
    await inbox.sees(/Thank you\.[\s\S]*← for agents/);
    await expect.poll(only).toMatchObject({ where: 'terminal', live: true, cwd: claude.cwd });
    await inbox.type('/exit');
    await inbox.sees('❯ /exit'.replace(' ', '\u00a0'));
    await inbox.press('Enter');
    await inbox.sees('Enter resume');
  });

  test('shows the refusal to delete a worktree with an unpushed commit', async () => {
    const { inbox, claude, only } = await beginInInbox();
    await inbox.press('n');
    await inbox.type('Hello');
    await inbox.press('BTab', 'BTab', 'Space', 'C-o');
    await inbox.sees(/Done\.[\s\S]*← for agents/);
    await inbox.press('C-z');
    await inbox.sees('Enter attach');
    const { cwd, worktree } = await only();
    writeFileSync(join(cwd, 'work.txt'), 'Unpushed');
    await claude.git('-C', cwd, 'add', '.');
    await claude.git('-C', cwd, 'commit', '-m', 'Work');

    await inbox.press('C-x');
    await inbox.sees(`Its worktree, ${worktree}, is removed`);
    await inbox.press('y');
    await inbox.sees(/Claude Code refused:[\s\S]*unpushed commit/);
    expect(existsSync(join(cwd, 'work.txt'))).toBe(true);
    expect((await only()).jobId).not.toBeNull();
  });

  test('keeps a failed start, then sends a prompt of flags and shell syntax unchanged', async () => {
    const { inbox, claude, home } = await beginInInbox();
    const typed = `--help $(touch owned) \`id\` "a" 'b'; * > 日本語`;
    home.write('untrusted/file', '');
    await inbox.press('n');
    await inbox.type(`${typed}\rsecond line\t-v\t\x15~/untrusted\t`);
    await inbox.press('Right', 'Right', 'Right', 'Tab', 'Right', 'C-s');
    await inbox.sees(/Claude Code refused:\s+Workspace not trusted/);
    await inbox.press('Escape', 'n', 'Tab', 'Tab', 'C-u');
    await inbox.type('../shop');
    await inbox.press('C-s');
    await inbox.hasCursorOn('-v');

    const turn = () => claude.model.requests.find(({ tools }) => tools?.length);
    await expect.poll(turn).toMatchObject({ model: expect.stringContaining('sonnet') });
    const texts = turn().messages.flatMap(
      ({ content }) => content.map?.(({ text }) => text) ?? content,
    );
    expect(texts).toContain(`${typed}\nsecond line`);
    expect(turn().output_config).toMatchObject({ effort: 'low' });
    expect(existsSync(join(claude.cwd, 'owned'))).toBe(false);
  });

  test('a skill from the menu and a dropped image reach the model', async () => {
    const { inbox, claude, home } = await beginInInbox();
    home.write(
      'shop/.claude/skills/tidy/SKILL.md',
      '---\ndescription: Tidies up\n---\nSweep the floor',
    );
    const image = home.write('my shots/a shot.png', PIXEL);
    const sent = () => JSON.stringify(claude.model.requests.map(({ messages }) => messages));
    await inbox.press('n');
    await inbox.sees('default (settings: high)');
    await inbox.type('/ti');
    await inbox.sees(/tidy +Tidies up/);
    await inbox.press('Enter', 'C-s');
    await expect.poll(sent).toContain('Sweep the floor');

    await inbox.press('n');
    await inbox.type('What is');
    await inbox.paste(`${image.replaceAll(' ', '\\ ')} `);
    await inbox.sees('What is[Image #1]');
    await inbox.press('C-s');
    await expect.poll(sent).toContain('"media_type":"image/png"');
  });
});
