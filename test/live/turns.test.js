import { describe, expect, test } from 'vitest';
import { NO_TMUX } from '../support/claude.js';
import { gate } from '../support/model-stub.js';
import { begin, failedWith, recent, STORY, unread, working } from './story.js';

describe.skipIf(NO_TMUX)('a turn in the real Claude Code', STORY, () => {
  test('is not begun, then thinks, then finishes', async () => {
    const { claude, hub, shows } = await begin();
    const terminal = await claude.open();
    await shows(terminal.id, { ...recent, prompted: false, where: 'terminal', project: 'shop' });

    const thought = gate();
    await terminal.prompt({ after: thought, text: 'Here it is.', contextTokens: 42_000 });
    await thought.reached;
    await shows(terminal.id, { ...working, prompted: true, doing: { activity: 'thinking' } });

    thought.open();
    const context = { tokens: 42_000, window: 200_000 };
    await shows(terminal.id, { ...unread, doing: null, context });
    expect((await hub.board()).notices).toEqual([]);
  });

  test('is cut short by Esc before any output, which leaves no mark in the transcript', async () => {
    const { claude, shows } = await begin();
    const terminal = await claude.open();

    const thought = gate();
    await terminal.prompt({ after: thought, text: 'Too late.' });
    await thought.reached;
    await shows(terminal.id, working);

    await terminal.press('Escape');
    await shows(terminal.id, { ...recent, doing: null });
  });

  test('meets an API error, a lost login and a rate limit, then gets through', async () => {
    const { claude, shows } = await begin();
    const terminal = await claude.open();

    await terminal.prompt({ status: 500 });
    await shows(terminal.id, failedWith('api'));

    await terminal.prompt({ status: 401, errorType: 'authentication_error' });
    await shows(terminal.id, { error: { kind: 'api', cause: 'login' } });

    await terminal.prompt({ status: 429, errorType: 'rate_limit_error' });
    await shows(terminal.id, failedWith('limit'));

    await terminal.prompt({ text: 'Back again.' });
    await shows(terminal.id, unread);
  });
});
