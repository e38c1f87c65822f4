import { describe, expect, test } from 'vitest';
import { NO_TMUX } from '../support/claude.js';
import { gate } from '../support/model-stub.js';
import { begin, recent, STORY, unread, working } from './story.js';

describe.skipIf(NO_TMUX)('in the real Claude Code', STORY, () => {
  test('/clear closes one session and opens another', async () => {
    const { claude, hub, shows } = await begin();
    const terminal = await claude.open();
    const first = terminal.id;
    await terminal.prompt({ text: 'The first answer.' });
    await shows(first, unread);

    await terminal.enter('/clear');
    await expect.poll(() => terminal.id).not.toBe(first);
    await shows(first, { ...recent, live: false, ended: null });
    await shows(terminal.id, { ...recent, prompted: false, context: null });

    await terminal.prompt({ text: 'The second answer.' });
    await shows(terminal.id, unread);
    const { sessions } = await hub.board();
    expect(sessions.map(({ id }) => id)).toEqual([terminal.id, first]);
  });

  test('a model that compacts at 400K is nearly full at 350K', async () => {
    const { claude, shows } = await begin();
    const terminal = await claude.open('--model', 'claude-opus-5-6');
    await terminal.prompt({ text: 'A long answer.', contextTokens: 350_000 });
    const context = { window: 1_000_000, compactWindow: 400_000 };
    await shows(terminal.id, { context, contextLevel: 'soon' });

    await terminal.enter('/autocompact 500k');
    await shows(terminal.id, { context: { compactWindow: 500_000 }, contextLevel: 'notice' });
  });

  test('/compact works, and leaves the context small again', async () => {
    const { claude, shows } = await begin();
    const terminal = await claude.open();
    const thought = gate();
    const summary = { after: thought, text: '<summary>We talked.</summary>' };
    await terminal.prompt({ text: 'A long answer.', contextTokens: 145_000 }, summary);
    await shows(terminal.id, { ...unread, context: { tokens: 145_000 }, contextLevel: 'hand-off' });

    await terminal.enter('/compact');
    await thought.reached;
    await shows(terminal.id, working);

    thought.open();
    // A command is not a prompt, so it doesn't count as having read the answer.
    await shows(terminal.id, {
      ...unread,
      compactedAt: expect.any(Number),
      context: { tokens: expect.toSatisfy((tokens) => tokens > 0 && tokens < 50_000) },
      contextLevel: null,
    });
  });
});
