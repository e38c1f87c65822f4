import { expect, test } from 'vitest';
import { Api, withKey } from '../../src/client/api.ts';
import { withHub } from '../support/hub.js';
import { ScriptedPlugin } from '../support/plugin.js';

test('a reply that is sent again is given once, though the session has finished another turn', async () => {
  const arrange = (stage) => ({ one: stage.finished('Till') });
  const { hub, one } = await withHub(arrange, ['--allow-answers']);
  const api = new Api(withKey((path, call) => fetch(hub.url + path, call), hub.key));
  const plugin = new ScriptedPlugin(hub, one.id);
  const reply = (text) => ({ action: 'reply', text });

  const first = await plugin.hold();
  const send = ({ id }) => api.answer(id, reply('Go on'), 'same');
  expect(await Promise.all([send(first), send(first)])).toEqual([{}, {}]);
  expect(await first.answer).toEqual(reply('Go on'));

  const second = await plugin.hold();
  expect(await send(second)).toEqual({});
  await api.answer(second.id, reply('Stop'), 'other');
  expect(await second.answer).toEqual(reply('Stop'));
});
