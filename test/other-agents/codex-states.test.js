// What the board says of the real Codex, on its daemon and without it.
import { describe, expect, test } from 'vitest';
import { failedWith, recent, STORY, unread, waitingOn, working } from '../live/story.js';
import { ask, Codex, DIALOG, escalated, NO_CODEX, spawn } from '../support/codex.js';
import { gate } from '../support/model-stub.js';
import { kill } from '../support/offline.js';
import { beginWith, tokensIn } from './story.js';

const permission = { kind: 'permission', tool: 'exec_command' };
const decidedBy = (signal) => ({
  evidence: expect.arrayContaining([expect.objectContaining({ signal, decided: true })]),
});

describe.skipIf(NO_CODEX)('Codex', STORY, () => {
  test('works, waits, is refused, asks and fails, and each token is counted once', async () => {
    const { agent: codex, hub, shows, slowCommand, rookery } = await beginWith(Codex);
    const one = await codex.open();
    await shows(one, { ...recent, agent: 'codex', prompted: false, where: 'terminal' });

    const [thinking, slow] = [gate(), slowCommand()];
    await one.prompt({ ...escalated(slow.line), after: thinking }, { text: 'It has run.' });
    await shows(one, { ...working, doing: { activity: 'thinking' }, request: null });
    thinking.open();
    await shows(one, { ...waitingOn(permission), ...decidedBy('daemon'), request: null });
    await one.approve();
    await shows(one, { ...working, doing: { activity: 'running' } });
    slow.finish();
    await shows(one, { ...unread, title: 'Story 0', line: 'It has run.' });
    await shows(one, { context: { tokens: 20_040, window: 258_400 } });
    expect((await hub.board()).usage).toMatchObject([{ profile: 'Codex', percent: 12 }]);

    await one.prompt(escalated('touch refused'));
    await one.deny();
    await shows(one, recent);

    await one.prompt({ status: 500 });
    await shows(one, { ...failedWith('api'), error: { cause: 'server' } });
    await one.prompt({ status: 429 });
    await shows(one, { ...failedWith('api'), error: { cause: 'overloaded' } });

    const delegating = gate();
    await one.prompt(spawn(codex.model.script({ ...escalated('true'), after: delegating })));
    await shows(one, { ...working, subagents: 1, doing: { activity: 'delegating' } });
    delegating.open();
    await shows(one, waitingOn({ ...permission, subagent: true }));
    expect((await hub.board()).sessions).toHaveLength(1);
    await one.approve();
    await shows(one, { state: 'idle', subagents: 0 });

    const asking = gate();
    const aside = { tool: 'request_user_input_async', input: { questions: [{ title: 'Tabs?' }] } };
    const two = await codex.open();
    await two.prompt(aside, { text: 'Tabs, then.', after: asking });
    await shows(two, { ...waitingOn({ kind: 'question' }), line: 'Tabs?' });
    asking.open();
    await shows(two, { state: 'idle' });

    await one.enter('/plan');
    await one.prompt(ask('Which till?'), { status: 429, errorType: 'usage_limit_reached' });
    await shows(one, { ...waitingOn({ kind: 'question' }), line: 'Which till?' });
    await one.pressWhile('Enter', /1\. This one/);
    await shows(one, { ...failedWith('limit'), error: { resetsAt: expect.any(Number) } });

    const fork = await codex.open('fork', two.thread);
    await fork.prompt({ text: 'Forked.' });
    await shows(fork, { ...unread, parentId: two.id });
    // Threads that write titles are in no rollout.
    const billed = codex.model.requests.filter(({ body, usage }) => usage && !body.text?.format);
    const total = billed.reduce((sum, { usage }) => sum + usage.total_tokens, 0);
    await expect.poll(() => tokensIn(rookery)).toBe(total);
  });

  test('is told from its neighbour, outlives its terminal, and is resumed after a crash', async () => {
    const { agent: codex, hub, shows, rookery } = await beginWith(Codex);
    const [one, two] = [await codex.open(), await codex.open()];
    await two.prompt({ text: 'The second.' });
    await one.prompt(escalated('true'), escalated('false'));
    await shows(one, waitingOn(permission));
    await shows(two, unread);
    const open = async ({ id }) => (await hub.post(`/api/sessions/${id}/open`)).json();
    for (const each of [one, two]) expect((await open(each)).command).toContain(each.pane);

    one.kill();
    await shows(one, { ...waitingOn(permission), openedAt: expect.any(Number) });
    // Going there opens it again, in a new window, at the same dialog.
    await expect.poll(async () => (await open(one)).command).not.toContain(one.pane);
    const again = await codex.paneRunning(`resume ${one.thread}`);
    await again.sees(DIALOG);

    await codex.tmux('kill-server');
    for (const pid of codex.daemonPids) kill(pid);
    await shows(one, { state: 'error', error: { kind: 'crash' }, live: false, certain: true });
    await shows(two, { state: 'idle', live: false, certain: true });
    expect((await hub.board()).notices).toEqual([]);
    expect(codex.daemonPids).toEqual([]);

    await expect.poll(async () => (await hub.board()).restore?.length).toBe(2);
    expect(await rookery('restore', '--yes')).toMatchObject({ code: 0 });
    await shows(one, { state: 'idle', live: true, error: null });
    await shows(two, { state: 'idle', live: true });
  });

  test('is followed without its daemon, and as codex exec', async () => {
    const {
      agent: codex,
      hub,
      shows,
      slowCommand,
      rookery,
    } = await beginWith(Codex, ['--allow-answers']);
    const [one, slow] = [await codex.open('--no-daemon'), slowCommand()];
    await one.prompt(escalated(slow.line), { text: 'It has run.' });
    await shows(one, { ...waitingOn(permission), ...decidedBy('title'), request: null });
    const sent = await hub.post(`/api/sessions/${one.id}/send`, { text: 'Hello' });
    expect(await sent.json()).toMatchObject({ error: 'no-messages' });
    await one.approve();
    await shows(one, working);
    slow.finish();
    await shows(one, unread);
    await one.enter('/quit');
    await shows(one, { live: false, certain: true, ended: null });
    await codex.run('archive', one.thread);
    const listed = async () =>
      JSON.parse((await rookery('list', '--all', '--json')).stdout).sessions;
    expect(await listed()).toMatchObject([{ id: one.id, archive: { reason: 'archived' } }]);

    const untitled = await codex.open('-c', 'tui.terminal_title=[]');
    await untitled.prompt(escalated('true'));
    await shows(untitled, { ...waitingOn(permission), certain: false });
    untitled.kill();
    await shows(untitled, { error: { kind: 'crash' } });
    await codex.launch('--no-daemon', 'resume', untitled.thread);
    await shows(untitled, { state: 'idle', live: true, error: null });

    const thinking = gate();
    const prompt = codex.model.script({ text: 'Scripted.', after: thinking });
    const running = codex.run('exec', '--skip-git-repo-check', prompt);
    const automated = async () => (await hub.board()).sessions.find((s) => s.where === 'automated');
    await expect.poll(automated).toMatchObject({ state: 'working', live: true });
    thinking.open();
    await running;
    await expect.poll(automated).toMatchObject({ state: 'idle', live: false, line: 'Scripted.' });
  });

  test('sends its model the same headers whether or not it is watched', async () => {
    const { agent: codex, home, hub, shows, rookery } = await beginWith(Codex, ['--allow-answers']);
    const lasting = ({ headers }) => [
      Object.keys(headers).sort(),
      headers['user-agent'],
      headers.originator,
    ];
    const turnIn = async (terminal, whileWaiting) => {
      await terminal.prompt(escalated('true'), { text: 'All over.' });
      await whileWaiting?.();
      await terminal.approve();
      await terminal.sees('All over.');
      return lasting(codex.model.requests.findLast(({ body }) => !body.text?.format));
    };
    await hub.kill();
    const alone = await turnIn(await codex.open());
    await codex.tmux('kill-server');
    for (const pid of codex.daemonPids) kill(pid);

    // The first client of a daemon is the one that it would name.
    Object.assign(hub, await home.hub(['--allow-answers'], codex.env));
    await codex.launch('app-server', 'daemon', 'start');
    await expect.poll(() => codex.isServing()).toBe(true);
    await rookery('list');
    const one = await codex.open();
    const watched = await turnIn(one, async () => {
      await shows(one, { request: { kind: 'permission' } });
      const { request } = await hub.session(one.id);
      expect((await hub.call(`/api/requests/${request.id}`)).status).toBe(200);
    });
    expect(watched).toEqual(alone);
  });
});
