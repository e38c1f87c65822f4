// Sessions that leave few traces, and must still be told rightly.
import { mkdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { SAME_MOMENT } from '../../src/core/thresholds.ts';
import { NO_TMUX } from '../support/claude.js';
import { gate } from '../support/model-stub.js';
import { until } from '../support/until.js';
import { bash, begin, STORY, unread, waitingOn, working } from './story.js';

const wakeUp = (input) => ({ tool: 'ScheduleWakeup', input });
const subagent = (prompt, input) => ({
  tool: 'Agent',
  input: { description: 'Look', prompt, ...input },
});

describe.skipIf(NO_TMUX)('the real Claude Code', STORY, () => {
  test('says when a schedule of its own wakes it, until that is cancelled', async () => {
    const { claude, home, hub, shows } = await begin();
    const terminal = await claude.open();
    const { id } = terminal;
    const later = { delaySeconds: 900, reason: 'CI', prompt: 'Look again', noop: false };
    await terminal.prompt(wakeUp(later), { text: 'Sleeping.' });
    await shows(id, { ...unread, wakesAt: expect.any(Number) });
    expect((await home.run(['list'], claude.env)).stdout).toMatch(/Wakes in 1[56] min/);

    await terminal.prompt(wakeUp({ stop: true }), { text: 'Awake.' });
    await shows(id, { ...unread, wakesAt: null });

    const daily = { cron: '7 3 * * *', prompt: 'Report' };
    await terminal.prompt({ tool: 'CronCreate', input: daily }, { text: 'Daily.' });
    await shows(id, { ...unread, wakesAt: expect.any(Number) });
    const [, job] = /recurring job (\w+)/.exec(JSON.stringify(claude.model.requests));
    await terminal.prompt({ tool: 'CronDelete', input: { id: job } }, { text: 'No more.' });
    await terminal.sees('No more.');
    await shows(id, { ...unread, wakesAt: null });

    await terminal.prompt(wakeUp(later), { text: 'Sleeping again.' });
    await shows(id, { ...unread, wakesAt: expect.any(Number) });
    const { wakesAt } = await hub.session(id);
    await terminal.enter('/clear');
    await shows(id, { live: false, wakesAt: null });
    await shows(terminal.id, { wakesAt, fold: null });
  });

  test('is stuck while it is suspended in a turn, and works again after fg', async () => {
    const { claude, hub, shows } = await begin();
    const terminal = await claude.openInShell();
    const thought = gate();
    await terminal.prompt({ after: thought, text: 'Done.' });
    await thought.reached;
    await shows(terminal.id, working);
    await terminal.press('C-z');
    await shows(terminal.id, { state: 'working', suspended: true, pile: 'stuck' });

    await terminal.press('fg', 'Enter');
    await shows(terminal.id, { ...working, suspended: false });
    thought.open();
    await shows(terminal.id, unread);
    expect((await hub.board()).sessions).toHaveLength(1);
  });

  test('runs a command that the user typed after !', async () => {
    const { claude, shows, slowCommand } = await begin();
    const terminal = await claude.open();
    await terminal.prompt({ text: 'Ready.' });
    await shows(terminal.id, unread);
    const { step, finish } = slowCommand();
    await terminal.press('!');
    await terminal.sees(/! for (shell|bash) mode/);
    await terminal.press('-l', step.input.command);
    await terminal.sees(step.input.command);
    await terminal.press('Enter');
    await shows(terminal.id, { ...working, doing: { activity: 'running' } });
    finish();
    await shows(terminal.id, { state: 'idle' });
  });

  test('has a teammate as a subagent, whose request names it', async () => {
    const { claude, hub, shows } = await begin();
    claude.env.CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS = '1';
    const lead = await claude.open('--teammate-mode', 'tmux');
    const thought = gate();
    const task = claude.model.script(bash('touch notes'), { after: thought, text: 'Found.' });
    await lead.prompt(subagent(task, { name: 'scout' }), { text: 'Sent.' });
    await shows(lead.id, {
      ...waitingOn({ kind: 'permission', tool: 'Bash', subagent: true, teammate: 'scout' }),
      doing: { subject: 'touch' },
    });
    await lead.approve();
    await thought.reached;
    await shows(lead.id, { ...working, subagents: 1 });
    thought.open();
    await shows(lead.id, { ...unread, subagents: 0 });
    expect((await hub.board()).sessions).toHaveLength(1);
  });

  test('waits at the trust dialog, before it has registered', async () => {
    const { claude, home, hub } = await begin();
    const cwd = home.path('new');
    mkdirSync(cwd);
    const pane = await claude.tmux(
      'new',
      '-d',
      '-P',
      '-c',
      cwd,
      'sh',
      '-c',
      'echo log | claude "why -p hunter2"',
    );
    const rows = async () => (await hub.board()).sessions;
    await expect
      .poll(rows, { timeout: 60_000 })
      .toMatchObject([{ ...waitingOn({ kind: 'dialog' }), cwd, title: 'new' }]);
    expect(JSON.stringify(await rows())).not.toContain('hunter2');

    await claude.tmux('kill-pane', '-t', pane);
    await expect.poll(rows).toEqual([]);
  });

  test('waits on the call of the subagent that asks, not of the one that runs', async () => {
    const { claude, hub, shows, slowCommand } = await begin();
    const terminal = await claude.open();
    const [slow, second] = [slowCommand(), gate()];
    const tasks = [[slow.step], [{ after: second, ...bash('terraform apply') }]];
    await terminal.prompt({ calls: tasks.map((steps) => subagent(claude.model.script(...steps))) });
    await shows(terminal.id, { state: 'waiting', doing: { subject: 'sh' } });
    const { since } = await hub.session(terminal.id);
    await terminal.approve();
    await shows(terminal.id, working);
    // Two calls made in one moment can't be told apart.
    await until(() => expect(Date.now() - since).toBeGreaterThan(SAME_MOMENT));
    second.open();
    await shows(terminal.id, { state: 'waiting', doing: { subject: 'terraform apply' } });
  });

  test('never has its first prompt as a title after /branch', async () => {
    const { claude, hub, shows } = await begin();
    const terminal = await claude.open();
    const parent = terminal.id;
    await terminal.prompt({ text: 'Ready.' });
    await shows(parent, unread);
    await terminal.enter('/branch');
    await expect.poll(() => terminal.id).not.toBe(parent);
    await shows(terminal.id, {
      live: true,
      pile: 'recent',
      parentId: parent,
      title: expect.stringMatching(/\(Branch\)$/),
    });
    expect(JSON.stringify(await hub.board())).not.toContain('Play script');
  });

  test('takes a prompt typed during a turn as a prompt', async () => {
    const { claude, hub, shows } = await begin();
    const terminal = await claude.open();
    const thought = gate();
    await terminal.prompt({ after: thought, ...bash('ls') }, { text: 'Both done.' });
    await thought.reached;
    await terminal.enter('And the docs');
    await terminal.sees(/queued|↑/);
    thought.open();
    await shows(terminal.id, unread);
    const { messages } = await (await hub.post(`/api/sessions/${terminal.id}/peek`)).json();
    const prompts = messages.filter(({ from }) => from === 'user').map(({ text }) => text);
    expect(prompts).toEqual(['Play script-0 now', 'And the docs']);
  });
});
