import { once } from 'node:events';
import { connect } from 'node:net';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { JsonLimits } from '../../src/core/json-limits.ts';
import { withHub } from '../support/hub.js';
import { listening, phoneOf } from '../support/phone.js';
import { MB, onLinux, peakMemoryOf } from '../support/proc.js';

/** Opens a connection and sends `text`. `closed` gives all that came back. */
function sending(port, text) {
  const socket = connect(port, '127.0.0.1').on('error', () => {});
  onTestFinished(() => socket.destroy());
  let heard = '';
  socket.on('data', (data) => (heard += data)).write(text);
  return { socket, closed: new Promise((resolve) => socket.on('close', () => resolve(heard))) };
}

const headOf = ({ port }, key, path, length) =>
  [
    `POST ${path} HTTP/1.1`,
    `Host: 127.0.0.1:${port}`,
    `Authorization: Bearer ${key}`,
    'Content-Type: application/json',
    'Connection: close',
    length ? `Content-Length: ${length}` : 'Transfer-Encoding: chunked',
    '\r\n',
  ].join('\r\n');

function keepSending({ socket }, text) {
  const timer = setInterval(() => socket.write(text), 500);
  socket.on('close', () => clearInterval(timer));
  return () => clearInterval(timer);
}

test('requests that stall or drip are cut, quietly, and a slow upload is not', async () => {
  const { hub } = await withHub(() => {}, [await listening()]);
  const phone = await phoneOf(hub);
  const events = await hub.call('/api/events');
  const starts = [
    [hub.port, `${headOf(hub, hub.key, '/api/marks', 100)}{`],
    [hub.port, `${headOf(hub, hub.key, '/api/marks')}1\r\n{\r\n`],
    [phone.port, `${headOf(phone, phone.token, '/api/sessions', 100)}{`],
    [hub.port, 'POST /api/marks HTTP/1.1\r\nHo'],
    [hub.port, ''],
  ];
  const stalled = starts.flatMap((start) => Array.from({ length: 40 }, () => sending(...start)));
  const dripping = sending(hub.port, headOf(hub, hub.key, '/api/marks', 1000));
  keepSending(dripping, ' ');
  const slow = sending(hub.port, headOf(hub, hub.key, '/api/marks/undo'));
  const stopSending = keepSending(slow, `400\r\n${' '.repeat(1024)}\r\n`);

  await Promise.all([...stalled, dripping].map(({ closed }) => closed));
  stopSending();
  slow.socket.write('c\r\n{"undo":"x"}\r\n0\r\n\r\n');
  expect(await slow.closed).toContain('nothing-to-undo');
  expect((await events.body.getReader().read()).done).toBe(false);
  const ended = once(hub.child, 'close');
  hub.child.kill();
  await ended;
  expect(hub.output()).not.toMatch(/Error|\n\s+at /);
});

onLinux('JSON that would fill the memory is refused unparsed', async () => {
  const { hub } = await withHub(() => {}, [await listening()]);
  const phone = await phoneOf(hub);
  const headers = { 'Content-Type': 'application/json' };
  for (const unit of ['[', '{"a":', '{},', '[],', '0,']) {
    const body = `[${unit.repeat((16 * MB - 1) / unit.length)}`;
    for (const door of [hub, phone]) {
      const answer = await door.call('/api/sessions', { method: 'POST', headers, body });
      const detail = expect.stringContaining('200 levels or 600000 values');
      expect([answer.status, await answer.json()]).toMatchObject([400, { detail }]);
    }
  }
  expect(peakMemoryOf(hub.child.pid)).toBeLessThan(400 * MB);
});

test('brackets in a string count for nothing, wherever the text is split', () => {
  const text = fc.string({ unit: fc.constantFrom(...'[{,"\\家'), maxLength: 600, size: 'max' });
  const property = fc.property(text, fc.nat(600), (prompt, at) => {
    const bytes = Buffer.from(JSON.stringify({ prompt, images: [] }));
    const fits = (most) => {
      const limits = new JsonLimits(most);
      return limits.admits(bytes.subarray(0, at)) && limits.admits(bytes.subarray(at));
    };
    expect([fits(3), fits(2)]).toEqual([true, false]);
  });
  fc.assert(property, { seed: 1 });
});
