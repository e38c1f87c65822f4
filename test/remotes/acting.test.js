import { describe, expect, test } from 'vitest';
import { mockGitHub } from '../support/github.js';
import { joining, Machine, NO_SSHD } from '../support/machine.js';
import { listening, phoneOf } from '../support/phone.js';
import { ScriptedPlugin } from '../support/plugin.js';
import * as r from '../support/records.js';

const answerTo = async (response) => [(await response).status, await (await response).json()];

describe.skipIf(NO_SSHD)('across the link', () => {
  test('one marking covers several machines, and one undo takes it all back', async () => {
    const [one, two] = await Promise.all([Machine.start(), Machine.start()]);
    // The same id on all three, as when a folder has been copied.
    const records = [r.title('Till'), ...r.turn(Date.now())];
    const { id } = one.home.transcript(records);
    two.home.transcript(records, { id });
    const { hub } = await joining({ one, two }, (_, home) => void home.transcript(records, { id }));
    const pins = async () => (await hub.board()).sessions.map(({ pinned }) => pinned);
    await expect.poll(pins).toEqual([false, false, false]);

    const ids = [id, `${id}@one`, `${id}@two`, 'gone@two'];
    const [, { count, undo }] = await answerTo(hub.post('/api/marks', { ids, action: 'pin' }));
    expect(count).toBe(3);
    expect(await one.hub.session(id)).toMatchObject({ pinned: true });
    await expect.poll(pins).toEqual([true, true, true]);
    expect(await answerTo(hub.post('/api/marks/undo', { undo }))).toEqual([200, {}]);
    await expect.poll(pins).toEqual([false, false, false]);
    expect((await hub.post('/api/marks/undo', { undo })).status).toBe(404);

    two.freeze();
    const marking = hub.post('/api/marks', { ids, action: 'pin' });
    await expect.poll(() => one.hub.session(id)).toMatchObject({ pinned: true });
    two.cut();
    expect(await answerTo(marking)).toEqual([502, { error: 'host-silent', detail: 'two' }]);
    await expect.poll(pins).toEqual([false, false, false]);
  });

  test('peek reads the far transcript, and Open gives a command made here', async () => {
    const devbox = await Machine.start();
    const far = devbox.stage.finished('Report', { records: [r.prompt(Date.now() - 70_000)] });
    const closed = devbox.stage.closed('Old');
    const { hub, shows } = await joining({ devbox });
    await shows(`${far.id}@devbox`, { unread: true });

    const peeked = await answerTo(hub.post(`/api/sessions/${far.id}@devbox/peek`));
    expect(peeked).toEqual(await answerTo(devbox.hub.post(`/api/sessions/${far.id}/peek`)));
    expect(peeked[1].messages).not.toEqual([]);
    await shows(`${far.id}@devbox`, { unread: false });

    const open = async ({ id }) => (await hub.post(`/api/sessions/${id}@devbox/open`)).json();
    expect(await open(closed)).toEqual({
      outcome: 'directions',
      detour: 'resume',
      place: { host: 'devbox' },
      command: `ssh -t -o RemoteCommand=none devbox 'rookery bridge 1 attach ${closed.id}'`,
    });
    expect(await open(far)).toMatchObject({ detour: 'elsewhere', place: { host: 'devbox' } });
    expect(await open({ id: 'x%3Breboot' })).toEqual({ error: 'no-such-session' });
  });

  test('an answer works once, and only if that hub allows answers', async () => {
    const [open, shut] = await Promise.all([
      Machine.start({ config: '--allow-answers' }),
      Machine.start(),
    ]);
    const far = open.stage.waiting('Migrate');
    const { hub, stands, shows } = await joining({ open, shut });
    for (const name of ['open', 'shut']) await stands(name, { state: 'online' });
    const held = await new ScriptedPlugin(open.hub, far.id).hold('Bash', { command: 'touch x' });
    const id = `${held.id}@open`;
    await shows(`${far.id}@open`, { request: { id, kind: 'permission' } });

    expect(await answerTo(hub.call(`/api/requests/${id}`))).toMatchObject([
      200,
      { id, tool: 'Bash', fields: [{ name: 'command', text: 'touch x' }] },
    ]);
    const allow = (which) =>
      answerTo(hub.post(`/api/requests/${which}/answer`, { action: 'allow' }));
    expect(await allow(id)).toEqual([200, {}]);
    expect(await held.answer).toEqual({ action: 'allow' });
    expect(await allow(id)).toEqual([409, { error: 'not-asking' }]);
    expect(await allow('any@shut')).toEqual([403, { error: 'host-answers-off', detail: 'shut' }]);
  });

  test('a phone answers only where both hubs let a phone', async () => {
    const [all, local] = await Promise.all([
      Machine.start({ config: '--allow-answers=all' }),
      Machine.start({ config: '--allow-answers' }),
    ]);
    const flags = [await listening(), '--allow-answers=all'];
    const { hub, stands } = await joining({ all, local }, undefined, flags);
    for (const name of ['all', 'local']) await stands(name, { state: 'online' });
    const phone = await phoneOf(hub);
    const allow = (host) =>
      answerTo(phone.post(`/api/requests/x@${host}/answer`, { action: 'allow' }));
    expect(await allow('all')).toEqual([409, { error: 'not-asking' }]);
    expect(await allow('local')).toEqual([403, { error: 'host-not-from-phone', detail: 'local' }]);
  });

  test('the plugin is told of far sessions, and this machine’s own work is not', async () => {
    const devbox = await Machine.start({ config: '--read-only' });
    const link = { type: 'pr-link', prNumber: 7, prUrl: 'https://github.com/o/r/pull/7' };
    const far = devbox.stage.waiting('Migrate', { cwd: devbox.home.dir, records: [link] });
    const { hub, shows, github, near } = await joining({ devbox }, async (stage, home) => {
      const own = { ...link, prNumber: 8, prUrl: 'https://github.com/o/r/pull/8' };
      return {
        github: await mockGitHub(home, { 7: {}, 8: {} }),
        near: stage.working('Till', { records: [own] }),
      };
    });
    await shows(`${far.id}@devbox`, { prs: [{ number: 7 }] });
    const plugin = new ScriptedPlugin(hub, near.id);
    expect((await plugin.sync()).callers).toMatchObject([{ title: 'Migrate', host: 'devbox' }]);
    await plugin.report();
    await expect.poll(github.asked).toContain(8);
    expect(github.asked()).not.toContain(7);
    const { folders } = await (await hub.call('/api/start-options')).json();
    expect(folders).not.toContain(devbox.home.dir);
    const [, refusal] = await answerTo(hub.post(`/api/sessions/${far.id}@devbox/stop`));
    expect(refusal).toEqual({ error: 'host-read-only', detail: 'devbox' });
  });
});
