import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { sessionOf } from '../support/facts.js';
import { joining, Machine, NO_SSHD } from '../support/machine.js';
import * as r from '../support/records.js';

const FALSE_BRIDGE = fileURLToPath(new URL('../support/false-bridge.js', import.meta.url));
const HOUR = 3_600_000;
const row = (fields) => ({ ...sessionOf({ records: r.turn(Date.now()) }), id: 'one', ...fields });

async function joiningFalse(script) {
  const devbox = await Machine.start();
  const path = devbox.home.write('script.json', script);
  devbox.install('bin', FALSE_BRIDGE, path);
  const calls = () => readFileSync(`${path}.calls`, 'utf8').trim().split('\n').map(JSON.parse);
  const scene = await joining({ devbox }, (stage) => ({ near: stage.working('Till') }));
  const reply = async (name, answer, body = {}) => {
    devbox.home.write('script.json', { ...script, replies: { [name]: answer } });
    const response = await scene.hub.post(`/api/sessions/one@devbox/${name}`, body);
    return [response.status, await response.json()];
  };
  return { ...scene, calls, reply };
}

describe.skipIf(NO_SSHD)('a far hub that is not to be trusted', () => {
  test('gets no escape, link or third machine onto the board', async () => {
    const prs = ['file:///etc/1', 'https://h/$(x)/1', 'https://github.com/o/r/pull/1'].map(
      (url) => ({
        url,
        number: 1,
      }),
    );
    const title = 'Red\u001b]52;c;eA==\u0007\u001b[2J\u202e\nalert';
    const sessions = [
      row({ title, prs, remoteUrl: 'claude://x', linkedPr: 'javascript:1', secret: 'kept?' }),
      row({ id: '$(reboot)' }),
      row({ id: 'two', host: 'third' }),
      null,
    ];
    const { hub, home, stands } = await joiningFalse({ sessions });
    await stands('devbox', { state: 'online', omitted: 3 });
    const shown = await hub.session('one@devbox');
    expect(shown).toMatchObject({
      title: 'Red alert',
      prs: [prs[2]],
      remoteUrl: null,
      linkedPr: null,
    });
    expect(shown).not.toHaveProperty('secret');
    expect((await home.run(['list'])).stderr).toContain('3 sessions on devbox');
  });

  test('can’t choose what is run, opened or pasted here', async () => {
    const { stands, reply } = await joiningFalse({ sessions: [row()] });
    await stands('devbox', { state: 'online' });
    const open = async (body) => (await reply('open', { body }, { canRun: true }))[1];
    const nowhere = { outcome: 'directions', detour: 'elsewhere', place: { host: 'devbox' } };
    expect(await open({ outcome: 'run', command: { words: ['touch', 'x'] } })).toEqual(nowhere);
    expect(await open({ outcome: 'link', url: 'claude://claude.ai/epitaxy/x' })).toEqual(nowhere);
    const directions = (detour, command) => open({ outcome: 'directions', detour, command });
    expect(await directions('detached', 'tmux attach -t %1; touch x')).not.toHaveProperty(
      'command',
    );
    expect((await directions('detached', 'tmux attach -t %1')).command.words.slice(-2)).toEqual([
      'devbox',
      'tmux attach -t %1',
    ]);
    expect((await directions('attach', 'touch x')).command).toEqual({
      words: ['ssh', '-t', '-o', 'RemoteCommand=none', 'devbox', 'rookery bridge 1 attach one'],
    });

    const messages = [{ from: 'claude', text: 'a\u001b[31m\nb' }, { from: 'root' }];
    expect(await reply('peek', { body: { messages } })).toEqual([
      200,
      { messages: [{ from: 'claude', at: null, text: 'a\nb' }] },
    ]);
    const garbled = [502, { error: 'host-garbled', detail: 'devbox' }];
    expect(await reply('stop', { status: 401, body: { error: 'key-needed' } })).toEqual(garbled);
    expect(await reply('stop', { status: 409, body: null })).toMatchObject([502, {}]);
    expect(await reply('peek', 'endless')).toEqual(garbled);
  });

  test('gets no escape or link to a terminal through a conversation or a diff', async () => {
    const text = 'a\u001b]52;c;eA==\u0007\u001b[2J\u202eb';
    const edits = [{ before: '', after: text }];
    const messages = [
      { kind: 'reply', text: `[${text}](file:///x)` },
      { kind: 'call', callId: 'c', tool: text, text, input: text, edits },
      { kind: 'result', callId: 'c', text, output: text },
    ].map((message, position) => ({ from: 'claude', position, ...message }));
    const hunks = [{ heading: text, lines: [`+${text}`] }];
    const files = [{ path: text, from: text, hunks }];
    const replies = {
      conversation: { body: { messages } },
      diff: { body: { branch: text, base: text, files } },
    };
    const { stands, home } = await joiningFalse({ sessions: [row()], replies });
    await stands('devbox', { state: 'online' });
    for (const command of [['show', '--all'], ['diff']]) {
      const { stdout } = await home.run([...command, 'one@devbox']);
      expect(stdout).toContain('a\\u{1b}]52');
      expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{C}|file:/u);
    }
  });

  test('gets only so many rows', async () => {
    const model = row();
    const sessions = Array.from({ length: 2500 }, (_, index) => ({ ...model, id: `s${index}` }));
    const { hub, stands } = await joiningFalse({ sessions });
    await stands('devbox', { state: 'online', omitted: 500 });
    expect((await hub.board()).sessions).toHaveLength(2001);
  });

  test.each([
    ['a stream with no newline', { events: 'endless' }],
    ['an event that is no board', { events: 'event: snapshot\ndata: {"sessions":7}\n\n' }],
    ['an event that is no JSON', { events: 'event: snapshot\ndata: {\n\n' }, 'unreachable'],
    ['no greeting, without end', { greeting: '', noise: true }],
    ['noise after its greeting', { noise: true }],
    ['a clock that is no time', { replies: { peer: { body: { id: 'x', now: 1e300 } } } }],
  ])('is cut off for %s, and the board goes on', async (_, script, trouble = 'garbled') => {
    const { stands, shows, near } = await joiningFalse(script);
    await stands('devbox', { state: 'offline', trouble });
    near.ask();
    await shows(near.id, { needsAttention: true });
  });

  test('has its times read by our clock, and ours by its own', async () => {
    const since = Date.now() - 60_000;
    const { hub, stands, calls } = await joiningFalse({
      ahead: 3 * HOUR,
      sessions: [row({ since: since + 3 * HOUR })],
      replies: { marks: { body: { count: 1, undo: 'x' } } },
    });
    await stands('devbox', { state: 'online' });
    expect((await hub.session('one@devbox')).since).toBeCloseTo(since, -4);
    const until = Date.now() + HOUR;
    await hub.post('/api/marks', { ids: ['one@devbox'], action: 'snooze', until });
    expect(JSON.parse(calls().at(-1).body).until).toBeCloseTo(until + 3 * HOUR, -4);
  });
});
