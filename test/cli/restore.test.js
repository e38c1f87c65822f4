import { readFileSync, renameSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { NO_TMUX } from '../support/claude.js';
import { beforeCrash } from '../support/cut-off.js';
import { staged } from '../support/hub.js';
import { InboxTerminal } from '../support/inbox.js';

describe.skipIf(NO_TMUX)('rookery restore', () => {
  test('names a missing folder and a missing transcript, and goes on', async () => {
    const { home, login, docs, env, crash, resumed } = staged(beforeCrash);
    const hub = await home.hub();
    await hub.board();
    await hub.kill();
    await crash();
    rmSync(login.path);

    expect((await home.run(['list'])).stdout).toContain('3 sessions were open. Restore?');
    const obstacles = RegExp(`“Login”.*${login.id} is missing.\n“Till”.*gone is missing`);
    expect((await home.run(['restore', '--dry-run'], env)).stdout).toMatch(obstacles);
    expect((await home.run(['restore'], env)).stderr).toContain('rookery restore --yes');
    expect((await home.run(['restore', '--yes', '--read-only'], env)).code).toBe(1);
    expect(resumed()).toEqual([]);

    const done = await home.run(['restore', '--yes'], env);
    expect(done).toMatchObject({ code: 1, stdout: expect.stringMatching(obstacles) });
    await expect.poll(resumed).toEqual([docs.id]);
    expect((await home.list()).restore).toMatchObject([{ title: 'Till', state: 'working' }]);
  });

  test('asks which, and resumes a session in its own profile', async () => {
    const { home, docs, env, crash } = staged(beforeCrash);
    await crash();
    renameSync(home.path('.claude'), home.path('.claude-work'));
    const claude = home.standIn('claude', (...args) => {
      const seen = [process.cwd(), process.env.CLAUDE_CONFIG_DIR, ...args].join(' ');
      require('node:fs').writeFileSync(`${process.env.HOME}/seen`, seen);
    });
    const terminal = await InboxTerminal.open(home, { ...env, ...claude.env });
    await terminal.type(`'${process.execPath}' '${home.rookery}' restore\n`);
    await terminal.sees(/2 .* Docs .*Had finished, unread[\s\S]*Enter restores all/);
    await terminal.type('2\n');
    await terminal.sees('Restored 1 session.');
    await expect
      .poll(() => readFileSync(home.path('seen'), 'utf8'))
      .toBe(`${home.path('shop')} ${home.path('.claude-work')} --resume ${docs.id}`);
  });
});
