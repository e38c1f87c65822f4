// Joining a hub of 0.2.0. The recording has that release's rows and, for each call between two such
// hubs, what was sent, the far hub's `reply`, and what the near one gave its caller, `shown`.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { Home } from '../support/home.js';
import { joining, Machine, NO_SSHD, writeProgram } from '../support/machine.js';
import { ScriptedPlugin } from '../support/plugin.js';
import { Stage } from '../support/stage.js';
import recorded from './hub-0.2.0.json';

const FALSE_BRIDGE = fileURLToPath(new URL('../support/false-bridge.js', import.meta.url));

const withIds = (value, idOf) => JSON.parse(JSON.stringify(value).replace(/\b(\w+)-id\b/g, idOf));

async function replyTo(hub, { method, url, body }) {
  const response = await hub.call(url, { method, body: body || undefined });
  return { status: response.status, body: await response.json() };
}

/** Times, tokens and job ids differ between runs, so only their types are compared. */
const loosely = (value) =>
  JSON.parse(JSON.stringify(value), (key, each) => {
    if (typeof each === 'number' && each > 1e12) return expect.any(Number);
    return each && ['undo', 'jobId'].includes(key) ? expect.any(String) : each;
  });

describe.skipIf(NO_SSHD)('a hub of 0.2.0', () => {
  test('is joined: its rows and replies are read, and it gets the calls that it knows', async () => {
    const { sessions, calls } = recorded;
    const devbox = await Machine.start();
    const script = devbox.home.write('script.json', { sessions });
    devbox.install('bin', FALSE_BRIDGE, script);
    const { hub, stands } = await joining({ devbox });
    await stands('devbox', { state: 'online', omitted: 0 });

    for (const row of sessions) {
      const id = `${row.id}@devbox`;
      expect(await hub.session(id)).toMatchObject({
        ...row,
        ...{ id, host: 'devbox', joinedAt: expect.any(Number) },
        request: row.request && { ...row.request, id: `${row.request.id}@devbox` },
        ...{ ownTitle: null, suspended: false, wakesAt: null, openedAt: null },
      });
    }

    let undo;
    for (const { reply, shown, ...call } of calls) {
      const replies = { [call.url.split('/').at(-1)]: reply };
      devbox.home.write('script.json', { sessions, replies });
      const ours = withIds(call, (id, name) => (name === 'undo' ? undo : `${id}@devbox`));
      const given = await replyTo(hub, ours);
      expect(given, call.url).toEqual(loosely(shown));
      undo = given.body.undo;
    }
    const sent = readFileSync(`${script}.calls`, 'utf8').trim().split('\n').map(JSON.parse);
    const [peer, events, ...rest] = sent;
    expect([peer.url, events.url]).toEqual(['/api/peer', '/api/peer/events']);
    // It drops a field that it doesn't know, and takes `fromTerminal` for false.
    const asRead = ({ url, body }) => ({
      url,
      body: body?.replace('"noWindow":true', '"fromTerminal":false'),
    });
    expect(rest.filter(({ url }) => !url.startsWith('/api/peer')).map(asRead)).toEqual(
      calls.map(({ url, body }) => ({ url, body })),
    );
  });

  test('can join: its calls are served, and each field that it reads is still there', async () => {
    const home = new Home();
    const stage = new Stage(home);
    const link = { type: 'pr-link', prNumber: 7, prUrl: 'https://github.com/acme/shop/pull/7' };
    const ids = {
      waiting: stage.waiting('Migrate', { tokens: 150_000 }).id,
      working: stage.working('Till').id,
      failed: stage.failed('Deploy').id,
      closed: stage.closed('Old', { records: [link] }).id,
      job: stage.inBackground('Job').id,
    };
    writeProgram(home, 'bin/claude', 'exit 0');
    const hub = await home.hub(['--allow-answers'], { PATH: home.path('bin') });
    const plugin = new ScriptedPlugin(hub, ids.waiting);
    ids.held = (await plugin.hold('Bash', { command: 'touch x' })).id;
    const staged = (value) => withIds(value, (id, name) => ids[name] ?? id);

    const peer = await (await hub.call('/api/peer')).json();
    expect(peer).toMatchObject({ ...loosely(recorded.peer), id: expect.any(String) });
    const events = (await hub.call('/api/peer/events')).body.pipeThrough(new TextDecoderStream());
    let text = '';
    for await (const part of events) {
      text += part;
      if (text.includes('\n\n')) break;
    }
    const snapshot = JSON.parse(/^event: snapshot\ndata: (.*)\n/.exec(text)[1]);
    expect(snapshot.version).toBe(1);
    // The context window of a model is a guess that later releases may correct.
    for (const { context, line, ...row } of staged(recorded.sessions)) {
      const expected = {
        ...loosely(row),
        ...(line && { line }),
        context: { tokens: context.tokens, window: expect.any(Number) },
      };
      expect(snapshot.sessions.find(({ id }) => id === row.id)).toMatchObject(expected);
    }

    for (const { reply, ...call } of recorded.calls) {
      const given = await replyTo(hub, staged(call));
      expect(given, call.url).toEqual(loosely(staged(reply)));
      ids.undo = given.body.undo;
    }
  });
});
