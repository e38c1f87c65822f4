import { mkdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { withHub } from '../support/hub.js';
import { QUESTIONS, ScriptedPlugin } from '../support/plugin.js';
import * as r from '../support/records.js';

const outcome = async (response) => [response.status, (await response.json()).error];

describe('reports', () => {
  test('make the figures exact, on the board and in a command', async () => {
    const { hub, home, stage, one } = await withHub((stage) => ({ one: stage.finished('Till') }));
    const cacheExpiresAt = Date.now() + 290_000;
    const context = { tokens: 100_000, window: 1_000_000, compactWindow: 400_000 };
    await new ScriptedPlugin(hub, one.id).report({ context, costUsd: 1.25, cacheExpiresAt });

    const row = { context: { ...context, estimated: false }, costUsd: 1.25, cacheExpiresAt };
    expect((await home.list(...stage.flags)).sessions).toMatchObject([row]);
    expect((await home.run(['list', ...stage.flags])).stdout).toContain('cache warm for 4 min');
  });

  test('give usage bars, the newest reading winning over the status line’s', async () => {
    const resetsAt = Date.now() + 3_600_000;
    const { hub, one } = await withHub((stage, home) => {
      const window = { used_percentage: 10, resets_at: resetsAt };
      home.write('.claude/rate_limits.json', { five_hour: window, seven_day: window });
      return { one: stage.finished('Till') };
    });
    const limit = (kind) => ({ kind, percentUsed: 23.5, resetsAt: new Date(resetsAt) });
    const limits = [limit('five_hour'), limit('spend_limit')];
    await new ScriptedPlugin(hub, one.id).report({ limits, limitsAt: Date.now() + 1 });
    expect((await hub.board()).usage).toEqual([
      { profile: null, limit: '5-hour', percent: 24, resetsAt },
      { profile: null, limit: '7-day', percent: 10, resetsAt },
    ]);
  });

  test('add their profile to those read', async () => {
    const { hub, home } = await withHub();
    mkdirSync(home.path('elsewhere/sessions'), { recursive: true });
    const { id } = home.transcript([r.title('Far'), ...r.turn(Date.now())], {
      profile: 'elsewhere',
    });
    await new ScriptedPlugin(hub, id).report({ configDir: `${home.path('elsewhere')}/` });
    expect(await hub.session(id)).toMatchObject({ title: 'Far', profile: 'elsewhere' });
  });

  test('make a desktop session certain, for as long as the plugin is there', async () => {
    const { hub, one, home } = await withHub((stage) => ({ one: stage.inApp('Till') }));
    const plugin = new ScriptedPlugin(
      hub,
      (await home.list('--sessions-dir', 'desktop')).sessions[0].transcriptId,
    );
    const calls = [{ id: 'call', tool: 'Edit', at: Date.now(), subagent: false, asks: true }];
    await plugin.report({ status: 'waiting', waitingFor: 'permission prompt', calls });
    const waitingOn = { kind: 'permission', tool: 'Edit' };
    expect(await hub.session(one.id)).toMatchObject({ certain: true, live: true, waitingOn });

    plugin.hangUp();
    await expect.poll(() => hub.session(one.id)).toMatchObject({ certain: false, state: 'idle' });
  });

  test('from a newer plugin are taken where they fit, and nonsense is refused', async () => {
    const { hub, one } = await withHub((stage) => ({ one: stage.finished('Till') }));
    const plugin = new ScriptedPlugin(hub, one.id);
    await plugin.sync({ costUsd: 2, context: { window: 'big' }, calls: [7], mood: 'good' });
    expect(await hub.session(one.id)).toMatchObject({ costUsd: 2, context: { estimated: true } });
    expect(await plugin.sync({ status: 'asleep' })).toMatchObject({ field: 'report.status' });
  });
});

test('a session hears of the others that need the user, and never of itself', async () => {
  const { hub, here, other } = await withHub((stage) => ({
    here: stage.waiting('Here'),
    other: stage.working('Other'),
    recent: stage.closed('Just closed'),
    old: stage.closed('Closed long ago', { minutes: 61 }),
  }));
  const plugin = new ScriptedPlugin(hub, here.id);
  const { tag, callers } = await plugin.sync();
  expect(callers).toEqual([]);

  const next = plugin.sync({}, { seen: tag });
  other.ask();
  expect((await next).callers).toMatchObject([{ title: 'Other', where: 'terminal' }]);

  const { pane } = await plugin.sync({}, { pane: true });
  expect(pane.hereId).toBe(here.id);
  expect(pane.sessions.map(({ title }) => title)).toEqual(['Here', 'Other', 'Just closed']);
});

describe('answers', () => {
  async function asking(tool, input, options) {
    const arrange = (stage) => ({ one: tool ? stage.waiting('Till') : stage.finished('Till') });
    const scene = await withHub(arrange, ['--allow-answers']);
    const held = await new ScriptedPlugin(scene.hub, scene.one.id).hold(tool, input, options);
    const answer = (body) => scene.hub.post(`/api/requests/${held.id}/answer`, body).then(outcome);
    const read = async () => (await scene.hub.call(`/api/requests/${held.id}`)).json();
    return { ...scene, held, answer, read };
  }

  test('are refused without --allow-answers, and no text is taken', async () => {
    const { hub, one } = await withHub((stage) => ({ one: stage.waiting('Till') }));
    expect(await new ScriptedPlugin(hub, one.id).sync()).toMatchObject({ takesAnswers: false });
    for (const path of ['plugin/hold', 'requests/any/answer']) {
      const response = await hub.post(`/api/${path}`, { action: 'allow' });
      expect(await outcome(response)).toEqual([403, 'answers-off']);
    }
  });

  test('work once, however many are sent together', async () => {
    const { held, answer } = await asking('Bash', { command: 'make' });
    const outcomes = await Promise.all([1, 2, 3].map(() => answer({ action: 'allow' })));
    expect(outcomes.map(([status]) => status).sort()).toEqual([200, 409, 409]);
    expect(await held.answer).toEqual({ action: 'allow' });
  });

  test('are refused once the session has withdrawn the request', async () => {
    const { hub, one, held, answer, read } = await asking('Bash', { command: 'make' });
    held.withdraw();
    await expect.poll(() => hub.session(one.id)).toMatchObject({ request: null });
    expect(await answer({ action: 'allow' })).toEqual([409, 'not-asking']);
    expect(await read()).toEqual({ error: 'not-asking' });
  });

  test('can’t be claimed after the user has been told that they failed', async () => {
    const { held, answer } = await asking('Bash', { command: 'make' }, { claims: false });
    expect(await answer({ action: 'allow' })).toEqual([409, 'not-taken']);
    expect(await held.claim()).toEqual({ granted: false });
  });

  test('have to fit their request, which stays open until one does', async () => {
    const { held, answer } = await asking('AskUserQuestion', { questions: QUESTIONS });
    expect(await answer({ action: 'allow' })).toEqual([422, 'wrong-answer']);
    expect(await answer({ action: 'choose', answers: ['SQLite'] })).toEqual([422, 'wrong-answer']);
    expect(await answer({ action: 'choose', answers: ['a', ' '] })).toEqual([400, 'bad-request']);
    expect(await answer({ action: 'choose', answers: ['a', 'b'] })).toEqual([200, undefined]);
    expect(await held.answer).toEqual({ action: 'choose', answers: ['a', 'b'] });
  });

  test('can’t be a command', async () => {
    const { answer } = await asking();
    expect(await answer({ action: 'reply', text: ' /clear' })).toEqual([422, 'no-slash']);
  });

  test('are given to the whole text, with nothing hidden', async () => {
    const command = `echo ${'x'.repeat(50_000)}\r\u001b[2K\u202erm -r ~`;
    const { read } = await asking('Bash', { command, constructor: { sandbox: false } });
    expect((await read()).fields).toEqual([
      {
        name: 'command',
        text: `echo ${'x'.repeat(50_000)}\\u{d}\\u{1b}[2K\\u{202e}rm -r ~`,
      },
      { name: 'constructor', text: '{\n  "sandbox": false\n}' },
    ]);
  });
});
