import { describe, test } from 'vitest';
import { NO_TMUX } from '../support/claude.js';
import { bash, begin, failedWith, recent, STORY, unread, waitingOn, working } from './story.js';

const permission = waitingOn({ kind: 'permission', tool: 'Bash' });

describe.skipIf(NO_TMUX)('a permission in the real Claude Code', STORY, () => {
  test('is approved, and the slow command works until it finishes', async () => {
    const { claude, shows, slowCommand } = await begin();
    const terminal = await claude.open();
    const slow = slowCommand();

    await terminal.prompt(slow.step, { text: 'It ran.' });
    await shows(terminal.id, permission);

    await terminal.approve();
    await shows(terminal.id, { ...working, doing: { activity: 'running' } });

    slow.finish();
    await shows(terminal.id, unread);
  });

  test('is denied, and at the next one Claude Code is killed', async () => {
    const { claude, shows } = await begin();
    const terminal = await claude.open();
    const { id } = terminal;

    await terminal.prompt(bash('touch first'));
    await shows(id, permission);

    await terminal.deny();
    await shows(id, recent);

    await terminal.prompt(bash('touch second'));
    await shows(id, permission);

    await terminal.kill();
    await shows(id, { ...failedWith('crash'), live: false, ended: 'question' });
  });
});
