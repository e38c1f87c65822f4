import { describe, test } from 'vitest';
import { NO_TMUX } from '../support/claude.js';
import { gate } from '../support/model-stub.js';
import { ask, begin, failedWith, STORY, unread, waitingOn, working } from './story.js';

const where = 'background';

describe.skipIf(NO_TMUX)('a background job of the real Claude Code', STORY, () => {
  test('works, then has finished', async () => {
    const { claude, shows } = await begin();
    const thought = gate();
    const id = await claude.background({ after: thought, text: 'All done.' });
    await thought.reached;
    await shows(id, { ...working, where });

    thought.open();
    await shows(id, { ...unread, where });
  });

  test('asks', async () => {
    const { claude, shows } = await begin();
    const id = await claude.background(ask('Which branch?'));
    await shows(id, { ...waitingOn({ kind: 'question' }), where, line: 'Which branch?' });
  });

  test('has failed', async () => {
    const { claude, shows } = await begin();
    const id = await claude.background({ status: 500 });
    await shows(id, { ...failedWith('api'), where });
  });
});
