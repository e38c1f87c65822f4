import { describe, test } from 'vitest';
import { NO_TMUX } from '../support/claude.js';
import { gate } from '../support/model-stub.js';
import { ask, begin, STORY, unread, waitingOn, working } from './story.js';

describe.skipIf(NO_TMUX)('the real Claude Code', STORY, () => {
  test('asks a question, and goes on when it is answered', async () => {
    const { claude, shows } = await begin();
    const terminal = await claude.open();

    const thought = gate();
    await terminal.prompt(ask('Which colour?'), { after: thought, text: 'That one, then.' });
    await shows(terminal.id, { ...waitingOn({ kind: 'question' }), line: 'Which colour?' });

    await terminal.approve();
    await thought.reached;
    await shows(terminal.id, { ...working, line: null });

    thought.open();
    await shows(terminal.id, unread);
  });

  test('offers a plan, and goes on when it is approved', async () => {
    const { claude, shows } = await begin();
    const terminal = await claude.open();
    await terminal.enter('/plan');
    await terminal.sees('plan mode on');

    await terminal.prompt({ text: 'First this, then that.', tool: 'ExitPlanMode' });
    await shows(terminal.id, waitingOn({ kind: 'plan' }));

    await terminal.approve();
    await shows(terminal.id, unread);
  });
});
