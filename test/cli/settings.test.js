import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readConfig } from '../../src/config/config-file.ts';
import { Home } from '../support/home.js';

const CONFIG = '.config/rookery/config';

test.each([
  [['--prot', '9000'], 2, /no flag --prot.*rookery --port 9000/s],
  [['lsit'], 2, /no command “lsit”.*rookery list/s],
  [['--port', '80'], 2, /1024 to 65535, not “80”/],
  [['--port', '--demo'], 2, /--port needs a value/],
  [['--lang=fr'], 2, /en or ja/],
  [['--demo=yes'], 2, /takes no value/],
  [['status', '--json'], 2, /--json does not apply.*rookery status\n/s],
  [['list', 'extra'], 2, /“extra”.*rookery list\n/s],
  [['list', '--json', '--claude-dir', 'gone'], 1, /gone, which is not a folder.*list --json\n/s],
  [['--demo', '--projects-dir', '.'], 2, /does not apply to the demo/],
])('rookery %j names the cause', async (args, code, message) => {
  const stderr = expect.stringMatching(message);
  expect(await new Home().run(args)).toEqual({ code, stdout: '', stderr });
});

test('a flag beats ROOKERY_*, which beats PIGEONHOLES_*, which beats the config file', async () => {
  const home = new Home();
  for (const name of ['flag', 'ours', 'theirs', 'config']) mkdirSync(home.path(name));
  home.write(CONFIG, '--projects-dir ~/config');
  const used = async (env, ...args) => {
    const { folders } = JSON.parse((await home.run(['list', '--json', ...args], env)).stdout);
    return folders.find(({ kind }) => kind === 'transcripts').path;
  };
  const theirs = { PIGEONHOLES_PROJECTS_DIR: 'theirs' };
  const both = { ...theirs, ROOKERY_PROJECTS_DIR: 'ours' };
  expect(await used({})).toBe(home.path('config'));
  expect(await used(theirs)).toBe(home.path('theirs'));
  expect(await used(both)).toBe(home.path('ours'));
  expect(await used(both, '--projects-dir=flag')).toBe(home.path('flag'));
});

test.each([
  ['clean', '--port 9000\n--read-only\n--claude-dir ~/my work\n'],
  ['on one line', '--port=9000 --read-only --claude-dir "~/my work"'],
  ['from Notepad', '\ufeff--port 9000\r\n--read-only\r\n--claude-dir %USERPROFILE%/my work\r\n'],
  ['with comments', '# Mine\n\n  --port = 9000  # why\n--read-only #\n--claude-dir ~/my\\ work '],
  ['with a shell’s quotes', '--port 9000 \n--read-only  \n--claude-dir ~/"my work"\n'],
  [
    'from an input method',
    '＃ 設定\n－－ｐｏｒｔ＝９０００\nーーreadーonly　ｏｎ\n--claude-dir ~/my work',
  ],
  ['from autocorrect', '—port 9000\n–read-only\n--claude-dir ~/my work'],
  ['with curly quotes', '--port\t9000\n--read-only\n--claude-dir “$HOME/my work”'],
])('a config file %s reads the same', (_, text) => {
  const home = new Home();
  home.write(CONFIG, text);
  const expected = { port: 9000, 'read-only': true, 'claude-dir': [home.path('my work')] };
  expect(readConfig(home.dir)).toEqual(expected);
});

test('a config file reads the same with any mix of line ends, blanks, quotes and homes', () => {
  const home = new Home();
  const any = (...choices) => fc.constantFrom(...choices);
  const joined = (...parts) => fc.tuple(...parts).map((all) => all.join(''));
  const blank = any('', ' ', '\t', '  ', '\u00a0', '\u3000');
  const end = joined(blank, any('', ' # why'), any('\n', '\r\n', '\r', '\n\n', '\r\n \r\n# x\n'));
  const given = (value) =>
    joined(
      any(' ', '=', ' = ', '\t'),
      fc.tuple(any('', '"', "'"), value).map(([q, v]) => q + v + q),
    );
  const folder = joined(any('~', '$HOME', '%USERPROFILE%', home.dir), any('/my work', '/my work/'));
  const lines = [
    [any('--port'), given(any('9000'))],
    [any('--read-only')],
    [any('--listen')],
    [any('--allow-answers'), given(any('all'))],
    [any('--claude-dir'), given(folder)],
  ].map((parts) => joined(blank, ...parts, end));
  const property = fc.property(joined(any('', '\ufeff'), ...lines), (text) => {
    home.write(CONFIG, text);
    expect(readConfig(home.dir)).toEqual({
      ...{ port: 9000, 'read-only': true, listen: true, 'allow-answers': 'all' },
      'claude-dir': [home.path('my work')],
    });
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([
  ['--port 9000\n--prot 1', /config, line 2: There is no flag --prot/],
  ['port 9000', /line 1: “port” is not a flag/],
  ['--claude-dir "open', /line 1: A quote is never closed/],
  ['--json', /belongs on the command line/],
  [Buffer.from('\ufeff--demo', 'utf16le'), /must be UTF-8/],
  ['#'.repeat(70_000), /at most 64 KB/],
])('a bad config file is refused, by line where it can be: %#', async (text, message) => {
  const home = new Home();
  home.write(CONFIG, text);
  expect(await home.run(['list'])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(message),
  });
});

test.skipIf(process.platform === 'win32').each([
  ['a device that never ends', (path) => symlinkSync('/dev/zero', path), 2, /EFBIG/],
  ['a pipe', (path) => execFileSync('mkfifo', [path]), 2, /ESPIPE/],
  ['a folder', mkdirSync, 2, /EISDIR/],
  ['/dev/null', (path) => symlinkSync('/dev/null', path), 0, /^$/],
])('a config file that is %s', async (_, make, code, message) => {
  const home = new Home();
  mkdirSync(home.path('.config/rookery'), { recursive: true });
  make(home.path(CONFIG));
  expect(await home.run(['status'])).toMatchObject({
    code,
    stderr: expect.stringMatching(message),
  });
});

test('stop and doctor still work with a bad config file, and name it', async () => {
  const home = new Home();
  await home.hub();
  home.write(CONFIG, '--prot 1');
  for (const command of ['doctor', 'stop']) {
    expect(await home.run([command])).toMatchObject({
      code: 0,
      stderr: expect.stringMatching('--prot'),
    });
  }
});
