// Answering, prompting and starting the real Codex.

import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { STORY } from '../live/story.js';
import { newProfile, Tab } from '../support/browser.js';
import { ask, Codex, DIALOG, escalated, NO_CODEX, patch, spawn } from '../support/codex.js';
import { InboxTerminal } from '../support/inbox.js';
import { gate } from '../support/model-stub.js';
import { beginWith } from './story.js';

describe.skipIf(NO_CODEX)('Codex', STORY, () => {
  test('takes answers from the board, and the first answer wins', async () => {
    const { agent: codex, home, hub, shows, rookery } = await beginWith(Codex, ['--allow-answers']);
    const one = await codex.open();
    const requestOf = async (kind) => {
      await shows(one, { request: { kind } });
      return (await hub.call(`/api/requests/${(await hub.session(one.id)).request.id}`)).json();
    };
    const answer = async ({ id }, body) =>
      (await hub.post(`/api/requests/${id}/answer`, body)).status;
    const modelHas = (words) =>
      expect.poll(() => JSON.stringify(codex.model.requests.at(-1).body.input)).toContain(words);
    const made = (name) => existsSync(home.path('shop', name));

    await one.prompt(escalated('touch first'), escalated('touch second'), escalated('touch third'));
    const first = await requestOf('permission');
    expect(first.fields[0]).toEqual({ name: 'command', text: expect.stringContaining('first') });
    expect(await answer(first, { action: 'choose', answers: ['Yes'] })).toBe(422);
    await one.sees(DIALOG);
    expect(await answer(first, { action: 'allow' })).toBe(200);
    await one.sees('touch second');
    const second = await requestOf('permission');
    await one.press('y');
    await one.sees('touch third');
    expect(await answer(second, { action: 'allow' })).toBe(409);
    const reason = codex.model.script(patch('*** Add File: till.txt', '+ring'), { text: 'Rung.' });
    expect(await answer(await requestOf('permission'), { action: 'deny', message: reason })).toBe(
      200,
    );

    await shows(one, { waitingOn: { tool: 'apply_patch' } });
    const edit = await requestOf('permission');
    expect(edit.fields).toContainEqual({
      name: expect.stringContaining('till.txt'),
      text: 'ring\n',
    });
    expect(await answer(edit, { action: 'allow' })).toBe(200);
    await shows(one, { line: 'Rung.' });
    expect(['first', 'second', 'third'].map(made)).toEqual([true, true, false]);
    expect(readFileSync(home.path('shop/till.txt'), 'utf8')).toBe('ring\n');

    const text = codex.model.script(escalated('touch fourth'));
    expect(await answer(await requestOf('reply'), { action: 'reply', text })).toBe(200);
    expect(await answer(await requestOf('permission'), { action: 'deny' })).toBe(200);
    await one.lacks(DIALOG);
    await shows(one, { state: 'idle' });
    expect(made('fourth')).toBe(false);

    const thinking = gate();
    await one.enter('/plan');
    await one.prompt(ask('Which till?'), { text: 'Chosen.', after: thinking });
    const question = await requestOf('question');
    expect(question.questions).toMatchObject([{ question: 'Which till?' }]);
    expect(await answer(question, { action: 'choose', answers: ['That one'] })).toBe(200);
    await modelHas('[\\"That one\\"]');
    expect(await rookery('send', one.id, '--', 'And the receipts')).toMatchObject({ code: 0 });
    await shows(one, { state: 'working', queued: [{ unsent: null }] });
    thinking.open();
    await modelHas('And the receipts');
    await one.sees('And the receipts');
    await shows(one, { state: 'idle', queued: [] });

    await one.prompt(spawn(codex.model.script(escalated('touch fifth'))));
    const ofSubagent = await requestOf('permission');
    expect(ofSubagent.subagent).toBe(true);
    expect(await answer(ofSubagent, { action: 'allow' })).toBe(200);
    await expect.poll(() => made('fifth')).toBe(true);
    await shows(one, { state: 'idle' });
  });

  test('is started by rookery new, in tmux while no daemon runs, and then from each form', async () => {
    const { agent: codex, home, hub, shows, rookery } = await beginWith(Codex);
    const start = (...args) => rookery('new', '--agent', 'codex', '--cwd', codex.cwd, ...args);
    const started = async (name, ...steps) => {
      const { stdout, stderr } = await start('--name', name, '--', codex.model.script(...steps));
      expect(stderr).toBe('');
      return { id: stdout.trim() };
    };
    expect((await start('--worktree', '--', 'Hello')).stderr).toContain('Its own settings');

    const first = await started('First', { text: 'In a terminal.' });
    await shows(first, { title: 'First', where: 'terminal', line: 'In a terminal.' });
    const second = await started('Second', escalated('true'), { text: 'Apart.' });
    await shows(second, { title: 'Second', where: 'background', state: 'waiting' });

    await hub.post(`/api/sessions/${second.id}/open`);
    await (await codex.paneRunning(`resume ${second.id.slice('codex.'.length)}`)).approve();
    expect(await rookery('wait', second.id)).toMatchObject({ code: 0 });
    await shows(second, { line: 'Apart.' });

    const lines = async () => (await hub.board()).sessions.map(({ line }) => line);
    const tab = await Tab.open(await newProfile(), hub.link);
    const field = (name) => tab.dialog.getByLabel(name, { exact: true });
    await tab.press('n');
    await field('Prompt').fill(codex.model.script({ text: 'From the page.' }));
    await field('Worktree').check();
    await tab.page.selectOption('#start-agent', 'codex');
    await field('Worktree').waitFor({ state: 'detached' });
    await tab.button('Start').click();
    await expect.poll(lines).toContain('From the page.');

    const inbox = await InboxTerminal.open(home, codex.env);
    await inbox.start();
    await inbox.sees('From the page.');
    await inbox.press('n', codex.model.script({ text: 'From the inbox.' }));
    await inbox.sees(/Agent +Claude/);
    await inbox.press('Tab', 'Tab', 'Tab', 'Right');
    await inbox.sees(/Agent.*\n.*In a terminal/);
    await inbox.press('C-s');
    await expect.poll(lines).toContain('From the inbox.');
  });
});
