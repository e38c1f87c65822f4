import { mkdirSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { staged } from '../support/hub.js';
import { listening, phoneOf } from '../support/phone.js';
import { PIXEL } from '../support/pixel.js';

const FOLDERS = ['code/shop', 'code/api', 'old/api'];

async function begin(...flags) {
  const { home, stage } = staged();
  for (const folder of FOLDERS) {
    mkdirSync(home.path(folder), { recursive: true });
    stage.closed(folder, { cwd: home.path(folder) });
  }
  const claude = home.standIn('claude', (...args) => {
    const { existsSync } = require('node:fs');
    while (existsSync(`${process.env.HOME}/hold`));
    if (args.at(-1) !== 'Refuse') return console.log('backgrounded · 0123abcd');
    console.error('Workspace not trusted');
    process.exit(1);
  });
  const hub = await home.hub([await listening(), ...flags], claude.env);
  const phone = await phoneOf(hub);
  const send = async (body, headers = {}) => {
    const init = {
      method: 'POST',
      body,
      headers: { 'content-type': 'application/json', ...headers },
    };
    const response = await phone.call('/api/sessions', init);
    return { status: response.status, ...(await response.json()) };
  };
  const start = (fields, headers) =>
    send(JSON.stringify({ prompt: 'Go', cwd: 'shop', ...fields }), headers);
  return { home, claude, phone, send, start };
}

describe.skipIf(process.platform === 'win32')('claude-inbox’s API', () => {
  test('lists the options, with a label and the defaults of each folder', async () => {
    const { home, phone } = await begin();
    home.write('code/shop/.claude/settings.json', {
      model: 'opus',
      permissions: { defaultMode: 'plan' },
    });
    const { dirs, ...choices } = await (await phone.call('/api/options')).json();
    expect(choices).toEqual({
      models: ['default', 'fable', 'opus', 'sonnet', 'haiku'],
      efforts: ['default', 'low', 'medium', 'high', 'xhigh', 'max'],
      permission_modes: ['default', 'plan', 'auto'],
    });
    expect(dirs.map(({ label }) => label).sort()).toEqual(['code/api', 'old/api', 'shop']);
    const defaults = { model: 'opus', effort: null, permission_mode: 'plan', remote: false };
    expect(dirs).toContainEqual({ path: home.path('code/shop'), label: 'shop', defaults });
  });

  test('201: starts a session as a Shortcut asks for it', async () => {
    const { home, claude, start } = await begin();
    const data = PIXEL.toString('base64').replace(/.{20}/g, '$&\r\n');
    const fields = { name: 'Mine', model: 'opus', effort: null, remote: 'no', color: 'blue' };
    const answer = await start({ ...fields, cwd: '~/code/api', images: [{ data }] });
    expect(answer).toEqual({
      status: 201,
      id: '0123abcd',
      name: 'Mine',
      cwd: home.path('code/api'),
      url: null,
    });
    const flags = ['--bg', '--name=Mine', '--model=opus', '--permission-mode=manual', '--'];
    expect(claude.calls()).toEqual([[...flags, expect.stringMatching(/^Go @".*\.png"$/)]]);
  });

  test('201: waits for the Remote Control link, and drops a worktree that can’t be had', async () => {
    const { home, claude, start } = await begin();
    const started = start({ remote: 'yes', worktree: true });
    await expect.poll(claude.calls).toHaveLength(1);
    const job = {
      sessionId: 'one',
      state: 'working',
      updatedAt: Date.now(),
      bridgeSessionId: 'cse_x',
    };
    home.write('.claude/jobs/0123abcd/state.json', job);
    const note = expect.stringContaining('git repository');
    expect(await started).toMatchObject({
      status: 201,
      url: 'https://claude.ai/code/session_x',
      note,
    });
    expect(claude.calls()[0]).not.toContain('--worktree');
  });

  test('409, then 200: a repeated key starts nothing more', async () => {
    const { home, claude, start } = await begin();
    const key = { 'idempotency-key': '42' };
    const hold = home.write('hold', '');
    const first = start({}, key);
    await expect.poll(claude.calls).toHaveLength(1);
    expect((await start({}, key)).status).toBe(409);
    rmSync(hold);
    expect(await first).toMatchObject({ status: 201, id: '0123abcd' });
    expect(await start({}, key)).toMatchObject({ status: 200, id: '0123abcd' });
    expect((await start({ prompt: 'Other' }, key)).status).toBe(422);
    expect(claude.calls()).toHaveLength(1);
  });

  test('500: Claude’s refusal is passed on, and frees the key', async () => {
    const { start } = await begin();
    const key = { 'idempotency-key': '42' };
    const error = expect.stringContaining('Workspace not trusted');
    expect(await start({ prompt: 'Refuse' }, key)).toMatchObject({ status: 500, error });
    expect((await start({}, key)).status).toBe(201);
  });

  test('403: a mode is checked after "default" has been resolved', async () => {
    const { home, claude, start } = await begin();
    home.write('code/shop/.claude/settings.local.json', {
      permissions: { defaultMode: 'acceptEdits' },
    });
    const refusal = { status: 403, field: 'permission_mode' };
    for (const permission_mode of [undefined, 'default', 'acceptEdits']) {
      expect(await start({ permission_mode })).toMatchObject(refusal);
    }
    expect(claude.calls()).toEqual([]);
    expect((await start({ permission_mode: 'plan' })).status).toBe(201);
  });

  test('--listen-allow-modes replaces the list, and --read-only empties it', async () => {
    const { start } = await begin('--listen-allow-modes=acceptEdits');
    expect((await start({ permission_mode: 'acceptEdits' })).status).toBe(201);
    expect((await start({})).status).toBe(403);
    expect(await (await begin('--read-only')).start({})).toMatchObject({
      status: 403,
      code: 'read-only',
    });
  });

  test('400, 413, 415 and 422 each name their cause, and start nothing', async () => {
    const { claude, send, start } = await begin();
    const image = { data: PIXEL.toString('base64') };
    const cases = [
      [400, undefined, () => send('{"prompt":')],
      [400, undefined, () => send('[]')],
      [413, undefined, () => start({ prompt: 'x'.repeat(16 * 1024 * 1024) })],
      [413, 'images', () => start({ images: Array(9).fill(image) })],
      [415, undefined, () => start({}, { 'content-type': 'text/plain' })],
      [415, 'images', () => start({ images: [image, { data: btoa('<svg/>') }] })],
      [422, 'prompt', () => start({ prompt: ' ' })],
      [422, 'prompt', () => start({ prompt: 'x'.repeat(100_001) })],
      [422, 'cwd', () => start({ cwd: undefined })],
      [422, 'cwd', () => start({ cwd: 'api' })],
      [422, 'cwd', () => start({ cwd: '/no/such/folder' })],
      [422, 'model', () => start({ model: '--help' })],
      [422, 'remote', () => start({ remote: 'perhaps' })],
      [422, 'permision_mode', () => start({ permision_mode: 'plan' })],
    ];
    for (const [status, field, attempt] of cases) {
      const answer = await attempt();
      expect([answer.status, answer.field, answer.error], `${attempt}`).toEqual([
        status,
        field,
        expect.stringContaining(' '),
      ]);
    }
    expect(claude.calls()).toEqual([]);
  });
});
