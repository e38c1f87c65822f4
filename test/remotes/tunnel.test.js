// The tunnel and the relay over a child's pipes. How those are scheduled differs between Node's releases.
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { Api } from '../../src/client/api.ts';
import { tunnelThrough } from '../../src/remote/tunnel.ts';
import { withHub } from '../support/hub.js';
import { ScriptedPlugin } from '../support/plugin.js';

async function tunnelled(rows) {
  const { home } = await withHub((stage) => {
    stage.waiting('Asks');
    for (let count = 1; count < rows; count += 1) stage.closed('Row');
  });
  return tunnelTo(home);
}

async function tunnelTo(home) {
  const bridge = home.spawn(process.execPath, [home.rookery, 'bridge', '1']);
  await once(bridge.stdout, 'readable');
  expect(`${bridge.stdout.read('rookery-bridge 1\n'.length)}`).toBe('rookery-bridge 1\n');
  const ssh = { input: bridge.stdin, output: bridge.stdout, ended: once(bridge, 'exit') };
  return tunnelThrough(ssh, () => {});
}

test('every call gets its whole answer, one by one or all at once', async () => {
  const api = new Api(await tunnelled(1));
  const title = () => api.board().then(({ sessions }) => sessions[0].title, String);
  const titles = await Promise.all(Array.from({ length: 100 }, title));
  while (titles.length < 200) titles.push(await title());
  expect(titles.filter((each) => each !== 'Asks')).toEqual([]);
});

test.each([1, 60, 1000])(
  'a board of %i rows waits for a caller that reads it late',
  async (rows) => {
    const send = await tunnelled(rows);
    const early = await send('/api/board', {});
    await (await send('/api/hello', {})).json();
    expect((await early.json()).sessions).toHaveLength(rows);
  },
);

test('a reply that is sent again across the link is given once', async () => {
  const { hub, home, id } = await withHub((stage) => stage.finished('Till'), ['--allow-answers']);
  const api = new Api(await tunnelTo(home));
  const plugin = new ScriptedPlugin(hub, id);
  const reply = (text) => ({ action: 'reply', text });
  await api.answer((await plugin.hold()).id, reply('Go on'), 'same');

  const second = await plugin.hold();
  await api.answer(second.id, reply('Go on'), 'same');
  await api.answer(second.id, reply('Stop'), 'other');
  expect(await second.answer).toEqual(reply('Stop'));
});
