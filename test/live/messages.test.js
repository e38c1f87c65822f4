import { execFile } from 'node:child_process';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { NO_TMUX } from '../support/claude.js';
import { gate } from '../support/model-stub.js';
import { bash, STORY, unread, working } from './story.js';
import { withPlugin } from './with-plugin.js';

const timesHeard = ({ model }, text) =>
  JSON.stringify(model.requests.findLast(({ tools }) => tools?.length).messages).split(text)
    .length - 1;

describe.skipIf(NO_TMUX)('messages to the real Claude Code', STORY, () => {
  test('queued replies each get a turn, in order and once, and `wait` outlasts them', async () => {
    const { home, claude, hub, open, shows } = await withPlugin('--allow-answers');
    const rookery = (...args) => home.run(args, claude.env);
    const terminal = await open('Till');
    const [first, last] = [gate(), gate()];
    const sent = await rookery(
      'send',
      'till',
      '--',
      claude.model.script({ text: 'One.', after: first }),
    );
    expect(sent).toMatchObject({ code: 0, stdout: 'Sent to “Till”.\n' });
    expect(await hub.session(terminal.id)).toMatchObject(working);

    const texts = [{ text: 'Two.' }, { text: 'No.' }, { text: 'Three.', after: last }].map((step) =>
      claude.model.script(step),
    );
    for (const text of texts) {
      expect((await rookery('send', 'till', '--', text)).stdout).toMatch('Queued for “Till”');
    }
    const { queued } = await hub.session(terminal.id);
    await hub.post(`/api/sessions/${terminal.id}/unqueue`, { message: queued[1].id });
    const waiting = rookery('wait', 'till');
    first.open();
    await last.reached;
    expect(await rookery('wait', 'till', '--timeout', '0.3')).toMatchObject({
      code: 1,
      stdout: '',
    });
    last.open();
    expect(await waiting).toEqual({ code: 0, stdout: 'idle\n', stderr: '' });
    await terminal.sees(/One\.[\s\S]*Two\.[\s\S]*Three\./);
    expect(texts.map((text) => timesHeard(claude, text))).toEqual([1, 0, 1]);
    await shows(terminal.id, { ...unread, queued: [] });

    await rookery('send', 'till', '--', claude.model.script({ status: 429 }));
    expect((await rookery('wait', 'till')).stdout).toBe('error\n');
    await rookery('send', 'till', '--', claude.model.script(bash('touch x')));
    expect((await rookery('wait', 'till')).stdout).toBe('waiting\n');
    await rookery('send', 'till', '--', 'And then this');
    await terminal.kill();
    await shows(terminal.id, { queued: [{ unsent: 'session' }] });
  });

  test('a reply that Claude Code drops after an interrupt is reported, queued or not', async () => {
    const { home, claude, open, shows } = await withPlugin('--allow-answers');
    const send = (text) => home.run(['send', 'till', '--', text], claude.env);
    const terminal = await open('Till');
    const never = gate();
    await terminal.prompt({ text: 'One.', after: never });
    await never.reached;
    await shows(terminal.id, working);
    await send('Then commit');
    await terminal.press('Escape');
    await shows(terminal.id, { state: 'idle', queued: [{ unsent: 'refused' }] });
    expect(await send('Go on')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('dropped'),
    });
  });

  test('a permission is allowed for the session, as widely as its dialog offers and in no file', async () => {
    const { home, open, shows, requestOf } = await withPlugin('--allow-answers');
    const terminal = await open('Till');
    const settings = () => readFileSync(home.path('.claude/settings.json'), 'utf8');
    const before = settings();
    const write = (name) => ({
      tool: 'Write',
      input: { file_path: home.path('shop', name), content: '' },
    });
    const commands = ['sh x $(date)', 'touch x', 'git init a', 'git init b'].map((line) =>
      bash(line),
    );
    await terminal.prompt(...commands, write('c'), write('d'));
    const forSession = { action: 'allow', forSession: true };

    const unchecked = await requestOf(terminal, 'permission');
    expect(await unchecked.answer(forSession)).toBe(422);
    await unchecked.answer({ action: 'allow' });
    for (const grant of [
      { kind: 'folder', text: home.path('shop') },
      { kind: 'rule', text: 'Bash(git init *)' },
      { kind: 'edits', text: '' },
    ]) {
      const next = () => requestOf(terminal, 'permission');
      await expect.poll(async () => (await next()).grants).toEqual([grant]);
      expect(await (await next()).answer(forSession)).toBe(200);
    }
    await shows(terminal.id, unread);
    const made = ['b', 'd', '.claude'].map((name) => existsSync(home.path('shop', name)));
    expect(made).toEqual([true, true, false]);
    expect(settings()).toBe(before);
  });

  test('the example in docs/scripts.md runs, and a new session can be sent to at once', async () => {
    const { home, claude } = await withPlugin('--allow-answers');
    chmodSync(home.write('bin/rookery', '#!/bin/sh\nexec "$NODE" "$ROOKERY" "$@"\n'), 0o755);
    const env = { ...claude.env, NODE: process.execPath, ROOKERY: home.rookery };
    const sh = async (...args) =>
      (await promisify(execFile)('sh', ['-ec', ...args], { env, cwd: claude.cwd })).stdout;
    const page = readFileSync(new URL('../../docs/scripts.md', import.meta.url), 'utf8');
    const output = await sh(/```sh\n([^`]*)/.exec(page)[1]);
    expect(output).toMatch(/^([\da-f-]{36}\n){3}security: idle\nspeed: idle\nwording: idle\n$/);
    expect(claude.model.requests.filter(({ tools }) => tools?.length)).toHaveLength(3);

    const script = `id=$(rookery new --name ＡＢ --permission-mode manual -- Begin)
      echo "$1" | rookery send "$id" -- - >/dev/null; rookery wait "$id"; rookery list`;
    const asks = claude.model.script(bash('touch x'));
    expect(await sh(script, 'sh', asks)).toMatch(/^waiting\n[\s\S]*ＡＢ/);
  });
});
