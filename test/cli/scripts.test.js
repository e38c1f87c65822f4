import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { staged, withHub } from '../support/hub.js';
import { ScriptedPlugin } from '../support/plugin.js';

const failure = (code, words) => ({ code, stderr: expect.stringContaining(words) });

test('`send` names what stops it, and a reply that is lost with its hub is reported', async () => {
  const arrange = (stage) => ({
    till: stage.working('Fix the till'),
    bare: stage.working('Fix the shelf'),
    closed: stage.closed('Over'),
  });
  const { home, stage, hub, start, till } = await withHub(arrange, ['--allow-answers']);
  await new ScriptedPlugin(hub, till.id).report({ status: 'busy' });
  const rookery = (command, ...args) => home.run([command, ...stage.flags, ...args]);
  const send = (...args) => rookery('send', ...args);

  expect(await send('till', 'hello')).toMatchObject(failure(2, 'after --'));
  expect(await send('till', 'nobody', '--', 'Hi')).toMatchObject(failure(1, 'nobody'));
  expect(await send('fix', '--', 'Hi')).toMatchObject(failure(1, 'Fix the shelf'));
  expect(await send('till', '--', '/clear')).toMatchObject(failure(1, 'start with /'));
  expect(await hub.session(till.id)).toMatchObject({ takesMessages: true, queued: [] });

  const mixed = await send('till', till.id, 'shelf', 'over', '--', '--hunter2', 'it is');
  expect(mixed).toMatchObject({ code: 1, stdout: expect.stringMatching(/^Queued for .*\n$/) });
  expect(mixed.stderr).toMatch(/“Over”: .*not running[\s\S]*|“Fix the shelf”: .*rookery install/);
  expect(mixed.stderr.trim().split('\n')).toHaveLength(2);
  const { messages } = await (await hub.call(`/api/sessions/${till.id}/queue`)).json();
  expect(messages).toMatchObject([{ text: '--hunter2 it is' }]);
  const kept = JSON.stringify(await hub.board()) + readFileSync(home.path('state/queued.json'));
  expect(kept).not.toContain('hunter2');

  await hub.kill();
  expect(await send('till', '--', 'Hi')).toMatchObject(failure(1, 'config add --allow-answers'));
  expect(await rookery('list')).toMatchObject({
    stdout: expect.stringContaining('Reply not sent'),
    stderr: expect.stringContaining('to “Fix the till” was not sent'),
  });
  const next = await start();
  expect(await next.session(till.id)).toMatchObject({ queued: [{ unsent: 'hub' }] });
  await next.post(`/api/sessions/${till.id}/unqueue`, { message: messages[0].id });
  expect((await next.board()).notices).toEqual([]);
});

test('`wait` needs no hub', async () => {
  const { home, one } = staged((stage) => ({ one: stage.working('Fix the till') }));
  const waiting = home.run(['wait', 'the', 'till']);
  expect(await home.run(['wait', 'till', '--timeout', '0.5'])).toMatchObject(
    failure(1, 'Timed out'),
  );
  expect(await home.run(['wait', 'till', '--timeout', 'soon'])).toMatchObject(
    failure(2, 'seconds'),
  );
  one.ask();
  expect(await waiting).toEqual({ code: 0, stdout: 'waiting\n', stderr: '' });
});

test('no remedy is offered that would not help', async () => {
  const { home, stage } = await withHub(() => {}, ['--read-only']);
  const sent = await home.run(['send', ...stage.flags, 'till', '--', 'Hi']);
  expect(sent).toMatchObject(failure(1, '--read-only'));
  const started = await home.run(['new', '--cwd', 'gone', '--', 'Hi']);
  expect(started).toMatchObject({ code: 1, stderr: expect.stringMatching(/not a folder\.\n$/) });
});
