// What the board says of the real Copilot CLI.

import { describe, expect, test } from 'vitest';
import { failedWith, recent, STORY, unread, waitingOn, working } from '../live/story.js';
import { ask, bash, Copilot, NO_COPILOT } from '../support/copilot.js';
import { until } from '../support/until.js';
import { beginWith, tokensIn } from './story.js';

const permission = { kind: 'permission', tool: 'bash' };

describe.skipIf(NO_COPILOT)('Copilot CLI', STORY, () => {
  test('waits, works, asks, fails, crashes and is resumed, and each token is counted once', async () => {
    const { agent: copilot, hub, shows, slowCommand, rookery } = await beginWith(Copilot);
    const one = await copilot.open();
    const open = async () => (await hub.post(`/api/sessions/${one.id}/open`)).json();
    await shows(one, { ...recent, agent: 'copilot', prompted: false });

    const slow = slowCommand();
    await one.prompt(bash(slow.line), { text: 'It has run.' });
    await shows(one, waitingOn(permission));
    expect((await open()).command).toContain(one.pane);
    await one.approve();
    await shows(one, { ...working, doing: { activity: 'running' } });
    slow.finish();
    // Copilot's own name for it is the prompt.
    await shows(one, { ...unread, line: 'It has run.', title: 'shop' });
    await shows(one, { context: { tokens: 20_040, window: 168_000 } });
    await one.enter('/rename Tills');
    await shows(one, { title: 'Tills' });

    const prompt = copilot.model.script(bash('touch refused'));
    const input = { name: 'helper', description: 'Help', agent_type: 'general-purpose', prompt };
    await one.prompt({ tool: 'task', input });
    await shows(one, { ...waitingOn({ ...permission, subagent: true }), subagents: 1 });
    await one.deny();
    await shows(one, { state: 'idle', subagents: 0 });

    await one.prompt(ask('Which till?'), { status: 400 });
    await shows(one, { ...waitingOn({ kind: 'question' }), line: 'Which till?' });
    await one.pressWhile('Enter', /That one/);
    await shows(one, failedWith('api'));

    await one.prompt(bash('touch never'));
    await shows(one, waitingOn(permission));
    await copilot.tmux('new-session', '-d');
    one.kill();
    await shows(one, { state: 'error', error: { kind: 'crash' }, live: false });

    await open();
    const again = await copilot.paneRunning(`--resume=${one.session}`);
    await shows(one, { state: 'idle', live: true, waitingOn: null });
    // tmux may leave the killed one a zombie, which Copilot takes to be running.
    await until(async () => {
      if ((await again.screen()).includes('Resume anyway')) await again.press('Enter');
      await again.sees(/Manual Approval/, 500);
    });
    await again.prompt({ text: 'Back again.' });
    await shows(one, { ...unread, line: 'Back again.' });
    await again.enter('/exit');
    await shows(one, { live: false, certain: true, ended: null });

    const answered = copilot.model.requests.filter(({ tools }) => tools?.length).length - 1;
    await expect.poll(() => tokensIn(rookery)).toBe(answered * 20_040);
  });
});
