import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { NO_TMUX } from '../support/claude.js';
import { ask, bash, recent, STORY, unread, waitingOn } from './story.js';
import { withPlugin } from './with-plugin.js';

const ALLOW = { action: 'allow' };
const lastHeard = ({ model }) => JSON.stringify(model.requests.at(-1).messages);

describe.skipIf(NO_TMUX)('answering the real Claude Code', STORY, () => {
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
