import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { NO_TMUX } from '../support/claude.js';
import { ask, bash, recent, STORY, unread, waitingOn } from './story.js';
import { withPlugin } from './with-plugin.js';

const ALLOW = { action: 'allow' };
const lastHeard = ({ model }) => JSON.stringify(model.requests.at(-1).messages);
const childrenOf = ({ pid }) => `${spawnSync('pgrep', ['-P', `${pid}`]).stdout}`;

describe.skipIf(NO_TMUX)('answering the real Claude Code', STORY, () => {
  test('a reply is a prompt like any other: it ends a settling, and is in the peek', async () => {
    const { claude, hub, open, shows, requestOf } = await withPlugin('--allow-answers');
    const terminal = await open('One');
    await terminal.prompt({ text: 'First.' });
    await shows(terminal.id, unread);
    await hub.post('/api/marks', { ids: [terminal.id], action: 'settle' });
    const text = claude.model.script({ text: 'Second.' });
    await (await requestOf(terminal, 'reply')).answer({ action: 'reply', text });
    await terminal.sees('Second.');
    await shows(terminal.id, unread);
    const { messages } = await (await hub.post(`/api/sessions/${terminal.id}/peek`)).json();
    expect(messages.slice(-2)).toMatchObject([{ from: 'user', text }, { text: 'Second.' }]);
  });

  test('each kind of answer reaches its own session, once', async () => {
    const { home, claude, open, shows, requestOf } = await withPlugin('--allow-answers');
    const [one, two] = [await open('One'), await open('Two')];
    await two.prompt(bash('touch theirs'));
    const theirs = await requestOf(two, 'permission');

    const edit = {
      tool: 'Write',
      input: { file_path: home.path('shop/a'), content: 'all\nof it' },
    };
    const script = claude.model.script(edit, bash('touch no'), ask('Which?'), { text: 'Thanks.' });
    expect(await (await requestOf(one, 'reply')).answer({ action: 'reply', text: script })).toBe(
      200,
    );

    const write = await requestOf(one, 'permission');
    expect(write.fields).toContainEqual({ name: 'content', text: 'all\nof it' });
    await one.sees('Do you want to');
    expect(await write.answer(ALLOW)).toBe(200);
    await one.sees('touch no');
    expect(await write.answer(ALLOW)).toBe(409);
    expect(readFileSync(home.path('shop/a'), 'utf8')).toBe('all\nof it');

    await (await requestOf(one, 'permission')).answer({ action: 'deny', message: 'Not that file' });
    await (await requestOf(one, 'question')).answer({ action: 'choose', answers: ['That one'] });
    await shows(one.id, unread);
    expect(lastHeard(claude)).toMatch(/Not that file.*Which\?.{1,8}That one/);

    expect(await theirs.answer({ action: 'deny' })).toBe(200);
    await shows(two.id, recent);
    expect(['no', 'theirs'].filter((name) => existsSync(home.path('shop', name)))).toEqual([]);

    await two.enter('/plan');
    await two.sees('plan mode on');
    await two.prompt({ text: 'My plan', tool: 'ExitPlanMode' }, { text: 'On my way.' });
    expect(await (await requestOf(two, 'plan')).answer(ALLOW)).toBe(200);
    await two.sees(/On my way\.[\s\S]*manual mode on/);
  });

  test('an answer in the terminal withdraws the request, though the next one waits', async () => {
    const { home, open, shows, requestOf } = await withPlugin('--allow-answers');
    const terminal = await open('One');
    await terminal.prompt(bash('touch first'), bash('touch second'));
    const first = await requestOf(terminal, 'permission');
    await terminal.sees('Do you want to proceed?');
    await terminal.pressUntil('Enter', 'touch second');
    await terminal.sees(' touch second\n╌');

    expect(await first.answer(ALLOW)).toBe(409);
    const second = await requestOf(terminal, 'permission');
    expect(second.fields).toEqual([{ name: 'command', text: 'touch second' }]);
    await terminal.deny();
    await shows(terminal.id, recent);
    expect(await second.answer(ALLOW)).toBe(409);
    expect(existsSync(home.path('shop/second'))).toBe(false);
  });

  test('of several requests, the one on offer is the one that the terminal shows', async () => {
    const { home, open, requestOf } = await withPlugin('--allow-answers');
    const terminal = await open('One');
    const files = ['f1', 'f2', 'f3'].map((name) => home.write(name, ''));
    await terminal.prompt({
      calls: files.map((file_path) => ({ tool: 'Read', input: { file_path } })),
    });
    for (const file of files) {
      await terminal.sees(new RegExp(`${file}[\\s\\S]{0,400}Do you want`));
      const shown = async () => (await requestOf(terminal, 'permission')).fields[0].text;
      await expect.poll(shown).toBe(file);
      await (await requestOf(terminal, 'permission')).answer(ALLOW);
    }
    await terminal.sees('Done.');
  });

  test('a denial from the board is one to the review too', async () => {
    const { hub, open, requestOf, shows } = await withPlugin('--allow-answers');
    const terminal = await open('One');
    await terminal.prompt(bash('npm test'), bash('cargo test'));
    for (const [subject, message] of [['npm test', 'Not npm'], ['cargo test']]) {
      await shows(terminal.id, { state: 'waiting', doing: { subject } });
      await (await requestOf(terminal, 'permission')).answer({ action: 'deny', message });
    }
    await shows(terminal.id, recent);
    const waits = async () => (await (await hub.call('/api/review')).json()).waits;
    const denied = { rule: null, denied: true };
    await expect.poll(waits).toMatchObject([denied, denied]);
  });

  test('a session that asks at once, before there is a hub, can be answered', async () => {
    const { home, claude, requestOf } = await withPlugin('--allow-answers');
    const id = await claude.background(bash('touch x'));
    expect(await (await requestOf({ id }, 'permission')).answer(ALLOW)).toBe(200);
    await expect.poll(() => existsSync(home.path('shop/x'))).toBe(true);
  });

  test('a request outlasts a restart of the hub', async () => {
    const { home, claude, open, requestOf } = await withPlugin('--allow-answers');
    const terminal = await open('One');
    await terminal.prompt(bash('touch x'));
    const before = await requestOf(terminal, 'permission');
    await home.run(['restart'], claude.env);
    expect((await requestOf(terminal, 'permission')).id).toBe(before.id);
    expect(await before.answer(ALLOW)).toBe(200);
    await expect.poll(() => existsSync(home.path('shop/x'))).toBe(true);
  });

  test('a request is offered once answers are on, and again after a long outage', async () => {
    const { home, claude, open, shows, requestOf } = await withPlugin();
    const terminal = await open('One');
    // The passing of time is the subject: Claude Code ends a hook that has slept for ten seconds.
    const outlastTheHook = () => sleep(12_000);
    await terminal.prompt(bash('touch x'), bash('touch y'));
    await shows(terminal.id, { state: 'waiting', request: null });
    await outlastTheHook();
    expect(await childrenOf(terminal)).toBe('');
    await home.run(['restart', '--allow-answers'], claude.env);
    const before = await requestOf(terminal, 'permission');

    await home.run(['stop'], claude.env);
    await outlastTheHook();
    await home.run(['restart', '--allow-answers'], claude.env);
    expect((await requestOf(terminal, 'permission')).id).toBe(before.id);
    expect(await before.answer(ALLOW)).toBe(200);
    await terminal.sees(' touch y\n╌');
    expect(existsSync(home.path('shop/x'))).toBe(true);

    await home.run(['stop'], claude.env);
    await expect.poll(() => childrenOf(terminal)).not.toBe('');
    await terminal.approve();
    await terminal.sees('Done.');
    await expect.poll(() => childrenOf(terminal), { timeout: 5000 }).toBe('');
    expect(await terminal.screen()).not.toMatch(/error|failed/i);
  });

  test('a foreground subagent’s request that was opened with no hub is offered', async () => {
    const { home, claude, open, requestOf } = await withPlugin('--allow-answers');
    claude.variables = { CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: '1' };
    const terminal = await open('One');
    await home.run(['stop'], claude.env);
    const prompt = claude.model.script(bash('touch x'));
    await terminal.prompt({ tool: 'Agent', input: { description: 'Help', prompt } });
    await terminal.sees('Do you want to proceed?');
    await home.run(['restart'], claude.env);
    expect(await (await requestOf(terminal, 'permission')).answer(ALLOW)).toBe(200);
    await expect.poll(() => existsSync(home.path('shop/x'))).toBe(true);
  });

  test('neither a background subagent’s dialog nor a script’s run is held up', async () => {
    const { claude, open, shows } = await withPlugin('--allow-answers');
    const terminal = await open('One');
    const prompt = claude.model.script(bash('touch x'));
    const input = { description: 'Help', prompt, run_in_background: true };
    await terminal.prompt({ tool: 'Agent', input });
    await terminal.sees('Do you want to proceed?');
    const asking = waitingOn({ kind: 'permission', tool: 'Bash', subagent: true });
    await shows(terminal.id, { ...asking, request: null, subagents: 1 });

    const script = claude.model.script(bash('touch y'), { text: 'It was refused.' });
    expect(await claude.run('-p', '--permission-mode', 'manual', script)).toBe('It was refused.');
  });
});
