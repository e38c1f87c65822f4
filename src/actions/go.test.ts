// macOS can't run here, so these check what would be run there. test/web/open.test.js has real tmux.
import { expect, test } from 'vitest';
import { go } from './go.ts';
import { run } from './run.ts';

const ITERM = '/Applications/iTerm.app/Contents/MacOS/iTerm2';
const TERMINAL = '/System/Applications/Utilities/Terminal.app/Contents/MacOS/Terminal';

async function openOnMac(app, { answer = 'found\n', readOnly = false } = {}) {
  const scripts = [];
  const fake = async (program, args) => {
    if (program === 'osascript') scripts.push(args);
    const processes = ` 30 20 ttys004 claude\n 20 10 ttys004 -zsh\n 10 1 ?? ${app}\n`;
    return { ok: true, stdout: program === 'ps' ? processes : answer };
  };
  const means = { platform: 'darwin', run: fake, readOnly, fromTerminal: false };
  return { arrival: await go({ kind: 'terminal', pid: 30 }, means), scripts };
}

test.each([
  [ITERM, 'com.googlecode.iterm2'],
  [TERMINAL, 'com.apple.Terminal'],
])('the tab in %s is asked for by its tty', async (app, bundle) => {
  const { arrival, scripts } = await openOnMac(app);
  expect(arrival.outcome).toBe('went');
  expect(scripts).toEqual([['-e', expect.stringContaining(bundle), '/dev/ttys004']]);
});

test.each([
  ['a tab that is not found', ITERM, { answer: '' }, 'terminal', 'iTerm2', 1],
  ['another terminal', '/Applications/Ghostty.app/ghostty', {}, 'terminal', 'Ghostty', 0],
  ['--read-only', ITERM, { readOnly: true }, 'read-only', 'iTerm2', 0],
])('%s gets directions', async (_, program, options, detour, app, scriptsRun) => {
  const { arrival, scripts } = await openOnMac(program, options);
  expect(arrival).toMatchObject({ detour, place: { app, tty: '/dev/ttys004', pid: 30 } });
  expect(scripts).toHaveLength(scriptsRun);
});

test('a program that hangs, or is missing, is an outcome and not a crash', async () => {
  const hangs = ['-e', 'setInterval(() => {}, 1000)'];
  const options = { env: { SystemRoot: process.env.SystemRoot }, timeLimit: 100 };
  expect(await run(process.execPath, hangs, options)).toMatchObject({ ok: false });
  expect(await run('no-such-program', [], options)).toMatchObject({ ok: false });
});
