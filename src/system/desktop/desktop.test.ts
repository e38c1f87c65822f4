// What macOS and Windows would be told. Linux is tried for real in test/alerts.
import { expect, test, vi } from 'vitest';
import type { Run } from '../run.ts';
import { findDesktop } from './desktop.ts';
import { showOnMac } from './mac.ts';
import type { Show } from './notification.ts';
import { showOnWindows } from './windows.ts';

const TITLE = `-e [it's] <b> & "$(家)"`;

/** The calls that showing a notification and then withdrawing it make. */
async function callsOf(show: (run: Run) => Show) {
  const run = vi.fn<Run>(async () => ({ ok: true, code: 0, stdout: '', stderr: '' }));
  const command = { words: ['/my node', 'rookery.js', 'go', 's1'], env: { ROOKERY_HOME: '/a b' } };
  const click = { label: 'Open', callback() {}, command, link: 'http://127.0.0.1:1/#session=s1' };
  const answered = new AbortController();
  await show(run)({ title: TITLE, body: 'Why', stays: true, click }, answered.signal);
  answered.abort();
  return run.mock.calls.map(([program, args]) => [program, ...args]);
}

test('on a Mac a title is an argument, and no part of the script', async () => {
  expect(await callsOf((run) => showOnMac(run, false))).toEqual([
    ['osascript', '-e', expect.not.stringContaining(TITLE), 'Rookery', TITLE, 'Why'],
  ]);
});

test('terminal-notifier is given a command for the click, and withdraws by group', async () => {
  const [shown = [], removed] = await callsOf((run) => showOnMac(run, true));
  const command = "exec env ROOKERY_HOME='/a b' '/my node' rookery.js go s1";
  expect(shown.slice(3)).toEqual([
    '-title',
    `\\${TITLE}`,
    '-message',
    '\\Why',
    '-execute',
    command,
  ]);
  expect(removed).toEqual(['terminal-notifier', '-remove', shown[2]]);
});

test('a toast holds a title as text, and is withdrawn by its tag', async () => {
  const calls = await callsOf((run) => showOnWindows(run, 'powershell.exe'));
  const [script = '', removal] = calls.map((call) => call.at(-1));
  const xml = Buffer.from(/FromBase64String\('(.*?)'/.exec(script)?.[1] ?? '', 'base64').toString();
  expect(xml).toContain(`<text>-e [it's] &lt;b&gt; &amp; "$(家)"</text>`);
  expect(xml).toContain('launch="http://127.0.0.1:1/#session=s1"');
  expect(script).toMatch(/^[ !#-~]+$/);
  expect(removal).toContain(`Remove(${/Tag = ('\w+')/.exec(script)?.[1]}`);
});

test.each([
  ['a server', { PATH: '' }, undefined],
  ['Wayland', { PATH: '', WAYLAND_DISPLAY: 'wayland-0' }, true],
  ['ssh -X', { PATH: '', DISPLAY: 'localhost:10', SSH_CONNECTION: 'a 1 b 22' }, false],
])('whether %s surely has a desktop', (_, env, isCertain) => {
  expect(findDesktop('linux', env)?.isCertain).toBe(isCertain);
});
