import { describe, test } from 'vitest';
import { NO_TMUX } from '../support/claude.js';
import { gate } from '../support/model-stub.js';
import { bash, begin, STORY, unread, waitingOn, working } from './story.js';

describe.skipIf(NO_TMUX)('the real Claude Code', STORY, () => {
  test('has a subagent that asks for a permission, works on, and reports back', async () => {
    const { claude, shows } = await begin();
    const terminal = await claude.open();

    const thought = gate();
    const errand = claude.model.script(bash('touch notes'), { after: thought, text: 'Found it.' });
    const input = { description: 'Look around', subagent_type: 'general-purpose', prompt: errand };
    await terminal.prompt({ tool: 'Agent', input }, { text: 'It is on its way.' });
    const permission = waitingOn({ kind: 'permission', tool: 'Bash', subagent: true });
    await shows(terminal.id, { ...permission, subagents: 1 });

    await terminal.approve();
    await thought.reached;
    await terminal.sees('It is on its way.');
    await shows(terminal.id, { ...working, subagents: 1, doing: { activity: 'delegating' } });

    thought.open();
    await shows(terminal.id, { ...unread, subagents: 0 });
  });

  test('is idle while a background shell runs', async () => {
    const { claude, shows, slowCommand } = await begin();
    const terminal = await claude.open('--allowedTools', 'Bash');
    const server = slowCommand({ run_in_background: true });

    await terminal.prompt(server.step, { text: 'The server is up.' });
    await shows(terminal.id, { ...unread, shells: 1 });

    server.finish();
    await shows(terminal.id, { ...unread, shells: 0 });
  });
});
