import { mkdirSync, rmdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { freePort } from '../support/free-port.js';
import { reviewFrom } from '../support/history.js';
import { ROOKERY } from '../support/home.js';
import { staged } from '../support/hub.js';

function inDeletedFolder() {
  const { home } = staged((stage) => stage.waiting('Asks'));
  home.launcher = ['sh', '-c', 'mkdir gone && cd gone && rmdir ../gone && exec "$@"', 'sh'];
  return home;
}

// Windows lets nobody delete a folder that a process is in.
describe.skipIf(process.platform === 'win32')('in a deleted folder', () => {
  test('every command gives its usual output', async () => {
    const home = inDeletedFolder();
    home.beforeRemoval(() => home.run(['stop']));
    for (const [line, expected] of [
      ['--version', /^\d/],
      ['status', /1 needs you/],
      ['list', /Asks/],
      ['review --json', /"sessions": ?1/],
      ['doctor', /Node/],
      [`open --no-open --port ${await freePort()}`, /#code=/],
      ['restart', /127\.0\.0\.1/],
      ['stop', /Stopped/],
    ]) {
      const stdout = expect.stringMatching(expected);
      expect(await home.run(line.split(' ')), line).toEqual({ code: 0, stdout, stderr: '' });
    }
    const found = await home.run(['find'], {}, join(dirname(ROOKERY), 'errand.js'));
    expect(JSON.parse(found.stdout)).toEqual({ stateDir: home.path('state'), language: 'en' });
  });

  test('a relative path still starts from there', async () => {
    const home = inDeletedFolder();
    expect((await home.run(['list', '--claude-dir', '../.claude'])).stdout).toContain('Asks');
    expect((await home.run(['list', '--claude-dir', '.claude'])).stderr).toContain('not a folder');
  });

  test('a hub runs, whether that went before it started or after', async () => {
    const home = inDeletedFolder();
    const early = await home.hub();
    expect(await reviewFrom(early)).toMatchObject({ totals: { sessions: 1 } });
    await early.kill();

    mkdirSync(home.path('worktree'));
    home.launcher = ['sh', '-c', 'cd worktree && exec "$@"', 'sh'];
    const late = await home.hub();
    rmdirSync(home.path('worktree'));
    expect(await reviewFrom(late)).toMatchObject({ totals: { sessions: 1 } });
  });
});
