import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { alertProgram } from '../support/alerts.js';
import { Claude, NO_TMUX } from '../support/claude.js';
import { Home } from '../support/home.js';
import { gate } from '../support/model-stub.js';
import { ask, STORY } from './story.js';

describe.skipIf(NO_TMUX)('alerts about the real Claude Code', STORY, () => {
  test('a background job alerts, unless someone is attached to it', async () => {
    const home = new Home();
    const [claude, program] = [await Claude.setUp(home), alertProgram(home)];
    const hub = await home.hub(program.flags, claude.env);
    const thought = gate();
    const attached = await claude.background({ after: thought, ...ask('Which branch?') });
    await thought.reached;
    const entries = () =>
      readdirSync(home.path('.claude/sessions'))
        .filter((name) => name.endsWith('.json'))
        .map((name) => JSON.parse(readFileSync(home.path('.claude/sessions', name))));
    const isUnwatched = () =>
      Boolean(entries().find(({ sessionId }) => sessionId === attached).unwatched);
    await expect.poll(isUnwatched).toBe(true);
    await claude.tmux('new-session', '-d', 'claude', 'attach', (await hub.session(attached)).jobId);
    await expect.poll(isUnwatched).toBe(false);
    thought.open();
    await expect.poll(() => hub.session(attached)).toMatchObject({ needsAttention: true });

    const alone = await claude.background(ask('Which colour?'));
    await expect.poll(() => program.inputs().map(({ session }) => session.id)).toEqual([alone]);
  });
});
