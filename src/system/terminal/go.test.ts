// macOS can't run here, so these check what would be run there. test/terminals has real ones.
import { expect, test } from 'vitest';
import { run } from '../run.ts';
import { go } from './go.ts';

const ITERM = '/Applications/iTerm.app/Contents/MacOS/iTerm2';
const TERMINAL = '/System/Applications/Utilities/Terminal.app/Contents/MacOS/Terminal';

async function openOnMac(app, { answer = 'found\n', readOnly = false } = {}) {
  const scripts = [];
  const fake = async (program, args) => {
    if (program !== 'ps') scripts.push(args);
    const processes = ` 30 20 ttys004 claude\n 20 10 ttys004 -zsh\n 10 1 ?? ${app}\n`;
    return { ok: true, stdout: program === 'ps' ? processes : answer };
  };
  const deps = { platform: 'darwin', run: fake, readOnly, fromTerminal: false };
  return { opened: await go({ kind: 'terminal', pid: 30 }, deps), scripts };
}

test.each([
  [ITERM, 'com.googlecode.iterm2'],
  [TERMINAL, 'com.apple.Terminal'],
  ['/Applications/Ghostty.app/Contents/MacOS/ghostty', 'com.mitchellh.ghostty'],
])('the tab in %s is asked for by its tty', async (app, bundle) => {
  const { opened, scripts } = await openOnMac(app);
  expect(opened.outcome).toBe('went');
  expect(scripts).toEqual([['-e', expect.stringContaining(bundle), '/dev/ttys004']]);
});

test.each([
  [ITERM, '/Applications/iTerm.app'],
  ['/Applications/Warp.app/Contents/MacOS/stable', '/Applications/Warp.app'],
  [
    '/Applications/Cursor.app/Contents/Frameworks/Cursor Helper.app/Contents/MacOS/Cursor Helper',
    '/Applications/Cursor.app',
  ],
])('where no tab of %s is found, the app is raised', async (program, app) => {
  const { opened, scripts } = await openOnMac(program, { answer: '' });
  expect([opened.outcome, scripts.at(-1)]).toEqual(['went', ['-a', app]]);
});

test.each([
  ['a session over ssh', 'sshd', {}, 'terminal', 'SSH'],
  ['--read-only', ITERM, { readOnly: true }, 'read-only', 'iTerm2'],
])('%s gets directions', async (_, program, options, detour, app) => {
  const { opened, scripts } = await openOnMac(program, options);
  expect(opened).toMatchObject({ detour, place: { app, tty: '/dev/ttys004', pid: 30 } });
  expect(scripts).toEqual([]);
});

test.each([
  ['darwin', ['code', 'open'], 'went', ['code /work/my shop']],
  [
    'darwin',
    ['open'],
    'went',
    ['code /work/my shop', 'open -b com.microsoft.VSCode /work/my shop'],
  ],
  [
    'darwin',
    [],
    'directions',
    ['code /work/my shop', 'open -b com.microsoft.VSCode /work/my shop'],
  ],
  ['linux', ['open'], 'directions', ['code /work/my shop']],
])('VS Code on %s, where %j work', async (platform, working, outcome, expected) => {
  const calls = [];
  const fake = async (program, args) => {
    calls.push([program, ...args].join(' '));
    return { ok: working.includes(program) };
  };
  const opened = await go({ kind: 'vscode', cwd: '/work/my shop' }, { platform, run: fake });
  expect([opened.outcome, calls]).toEqual([outcome, expected]);
});

test('a program that hangs, or is missing, is an outcome and not a crash', async () => {
  const hangs = ['-e', 'setInterval(() => {}, 1000)'];
  const options = { env: { SystemRoot: process.env.SystemRoot }, timeLimit: 100 };
  expect(await run(process.execPath, hangs, options)).toMatchObject({ ok: false });
  expect(await run('no-such-program', [], options)).toMatchObject({ ok: false });
});
