import { describe, expect, test } from 'vitest';
import { NO_TMUX } from '../support/claude.js';
import { gate } from '../support/model-stub.js';
import {
  ask,
  bash,
  begin,
  failedWith,
  recent,
  STORY,
  unread,
  waitingOn,
  working,
} from './story.js';

describe.skipIf(NO_TMUX)('an older Claude Code', STORY, () => {
  test('2.1.196 has a status, so each state is certain', async () => {
    const { claude, hub, shows, slowCommand } = await begin([], '2.1.196');
    const terminal = await claude.open();
    const { id } = terminal;
    const permission = waitingOn({ kind: 'permission', tool: 'Bash' });
    await shows(id, { ...recent, prompted: false });

    const thought = gate();
    await terminal.prompt({ after: thought, text: 'Too late.' });
    await thought.reached;
    await shows(id, working);
    await terminal.press('Escape');
    await shows(id, recent);
    await terminal.press('C-u');

    const slow = slowCommand();
    await terminal.prompt(slow.step, ask('Which colour?'), { text: 'Red.', contextTokens: 42_000 });
    await shows(id, permission);
    await terminal.approve();
    await shows(id, { ...working, doing: { activity: 'running' } });
    slow.finish();
    await shows(id, waitingOn({ kind: 'question' }));
    await terminal.approve();
    await shows(id, { ...unread, context: { tokens: 42_000 } });

    await terminal.prompt({ status: 500 });
    await shows(id, failedWith('api'));

    await terminal.prompt(bash('touch first'));
    await shows(id, permission);
    await terminal.deny();
    await shows(id, recent);

    await terminal.prompt(bash('touch second'));
    await shows(id, permission);
    await terminal.kill();
    await shows(id, { ...failedWith('crash'), live: false });
    expect((await hub.board()).notices).toEqual([]);
  });

  test('2.1.104 has none, so the transcript decides and each state is called a guess', async () => {
    const { claude, home, shows } = await begin([], '2.1.104');
    const terminal = await claude.open();
    const { id } = terminal;
    const guessed = (fields) => shows(id, { ...fields, certain: false });
    await guessed({ ...recent, prompted: false });

    await terminal.prompt({ text: 'Here it is.', contextTokens: 42_000 });
    await guessed({ ...unread, context: { tokens: 42_000 } });

    const thought = gate();
    await terminal.prompt(ask('Which colour?'), { after: thought, text: 'Red.' });
    await guessed({ ...waitingOn({ kind: 'question' }), line: 'Which colour?' });
    expect((await home.run(['list'])).stdout).toContain('Asked a question · a guess');
    await terminal.approve();
    await thought.reached;
    await guessed(working);
    thought.open();
    await guessed(unread);

    await terminal.prompt({ status: 500 });
    await guessed(failedWith('api'));

    // Nothing tells a permission from a slow command, until a minute has passed.
    await terminal.prompt(bash('touch first'));
    await terminal.sees('Do you want to proceed?');
    await guessed({ ...working, doing: { activity: 'running', subject: 'touch' } });
    await terminal.deny();
    await guessed(recent);

    await terminal.kill();
    await shows(id, { ...recent, live: false });
  });
});
