import { execFile } from 'node:child_process';
import { chmodSync, mkdirSync } from 'node:fs';
import { delimiter } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { findProgram } from '../../scripts/find-program.js';
import { complete } from '../../src/config/completion.ts';
import { NO_TMUX } from '../support/claude.js';
import { ROOKERY } from '../support/home.js';
import { staged } from '../support/hub.js';
import { leaveOutFor } from '../support/leave-out.js';
import * as r from '../support/records.js';

test.each([
  ['--port 9000', '', expect.arrayContaining(['list', 'restore'])],
  ['list', '--', expect.arrayContaining(['--json', '--all'])],
  ['status', '--', expect.not.arrayContaining(['--json'])],
  ['config', '', ['add', 'remove']],
  ['config add', '', expect.arrayContaining(['--reap'])],
  ['config add', '', expect.not.arrayContaining(['--json'])],
  ['why', '', 'sessions'],
  ['why --', '', []],
  ['nonsense', '', []],
])('after “rookery %s”', (before, current, expected) => {
  expect(complete(before.split(' '), current)).toEqual(expected);
});

test.skipIf(NO_TMUX).each([
  ['bash', ['--norc'], 'eval "$(rookery completion bash)"'],
  ['zsh', ['-f'], 'autoload compinit; compinit -u -D; eval "$(rookery completion zsh)"'],
  ['fish', ['-N'], 'set fish_autosuggestion_enabled 0; rookery completion fish | source'],
])('Tab completes in %s', async (shell, flags, setUp) => {
  if (!findProgram(shell)) leaveOutFor(shell);
  const { home } = staged();
  const { id } = home.transcript([r.prompt(Date.now(), 'Hello')]);
  mkdirSync(home.path('profiles'));
  const script = `#!/bin/sh\nexec '${process.execPath}' '${ROOKERY}' "$@"`;
  chmodSync(home.write('bin/rookery', script), 0o755);
  const env = { ...home.env, PATH: home.path('bin') + delimiter + home.env.PATH };
  const tmux = async (...args) =>
    (await promisify(execFile)('tmux', ['-f', '/dev/null', ...args], { env, cwd: home.dir }))
      .stdout;
  home.beforeRemoval(() => tmux('kill-server'));
  const screen = () => tmux('capture-pane', '-p', '-J');
  await tmux('new-session', '-d', '-x', '200', shell, ...flags);
  await expect.poll(screen).toMatch(/\S/);
  await tmux('send-keys', `${setUp}; printf 'is%s\\n' ready`, 'Enter');
  await expect.poll(screen).toContain('isready');

  for (const [typed, completed] of [
    ['autos', 'autostart'],
    ['restore --dr', 'restore --dry-run'],
    ['config add --allow-answers=a', 'config add --allow-answers=all'],
    ['--lang j', '--lang ja'],
    ['--claude-dir prof', '--claude-dir profiles/'],
    [`why ${id.slice(0, 2)}`, `why ${id.slice(0, 8)}`],
  ]) {
    await tmux('send-keys', 'C-u', `rookery ${typed}`, 'Tab');
    await expect.poll(screen).toContain(`rookery ${completed}`);
  }
});
