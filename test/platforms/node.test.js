// The built product on the oldest and the newest Node.
import { execFile } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { root } from '../../scripts/install.js';
import { freePort } from '../support/free-port.js';
import { reviewFrom } from '../support/history.js';
import { Home, hubAt } from '../support/home.js';
import { staged } from '../support/hub.js';
import { copyOfPackage } from '../support/package.js';
import { findNode, NODE_VERSIONS, PLATFORM_TOOLS } from '../support/programs.js';
import * as r from '../support/records.js';

describe.for(NODE_VERSIONS)('on Node %s', (version) => {
  const node = findNode(version);

  test.skipIf(!node)('the commands and the hub work, and print no warning', async () => {
    const records = [r.prompt(r.secondsAgo(90), 'Count the marmalade'), r.reply(r.secondsAgo(80))];
    const { home, till, jam } = staged((stage) => ({
      till: stage.working('Till'),
      jam: stage.closed('Jam', { records }),
    }));
    home.node = node;
    home.beforeRemoval(() => home.run(['stop']));
    const says = async (...args) => {
      const { code, stdout, stderr } = await home.run(args);
      expect([args, code, stderr]).toEqual([args, 0, '']);
      return stdout;
    };
    expect(await says('doctor')).toContain(version);
    expect(await says('list')).toMatch(/Till.*Jam/s);
    expect(await says('show', jam.id)).toContain('Count the marmalade');

    const port = await freePort();
    await says('open', '--no-open', '--port', `${port}`);
    const state = (name) => readFileSync(home.path('state', name), 'utf8').trim();
    const hub = hubAt(`http://127.0.0.1:${port}`, () => state('key'));
    expect(await (await fetch(hub.url)).text()).toContain('<title>Rookery');
    till.ask();
    await expect.poll(() => hub.session(till.id)).toMatchObject({ needsAttention: true });
    // Marks need SQLite, and the review and the search a process each.
    expect((await hub.post('/api/marks', { ids: [jam.id], action: 'pin' })).status).toBe(200);
    expect((await reviewFrom(hub)).sessions.map(({ id }) => id)).toContain(jam.id);
    expect(await says('search', 'marmalade')).toContain('Jam');

    await says('restart');
    expect(await hub.session(jam.id)).toMatchObject({ pinned: true });
    expect(await says('stop')).toBe('Stopped.\n');
    expect(state('hub.log')).not.toMatch(/warning|error/i);
  });
});

const oldest = findNode(NODE_VERSIONS[0]);

describe.skipIf(!oldest)('the oldest Node’s npm gives no engine warning', () => {
  async function npm(home, ...args) {
    const bin = dirname(oldest);
    const env = { ...home.env, PATH: bin + delimiter + home.env.PATH };
    const flags = ['--offline', '--ignore-scripts', '--no-audit', '--no-update-notifier'];
    const options = { env, cwd: home.dir };
    const said = await promisify(execFile)(join(bin, 'npm'), [...args, ...flags], options);
    return said.stdout + said.stderr;
  }

  // If this fails after an upgrade of pi-tui, see "Dependencies" in CONTRIBUTING.md.
  test.each(['.', 'test/tools', PLATFORM_TOOLS])('for the packages of %s', async (folder) => {
    const home = new Home();
    for (const name of ['package.json', 'package-lock.json']) {
      cpSync(join(root, folder, name), home.path(name));
    }
    const said = await npm(home, 'ci', '--dry-run');
    expect(said).toMatch(/added \d+|up to date/);
    expect(said).not.toContain('EBADENGINE');
  });

  test('for the tarball', async () => {
    const home = new Home();
    copyOfPackage(home.path('package'));
    await promisify(execFile)('tar', ['-cf', 'rookery.tar', 'package'], { cwd: home.dir });
    home.write('package.json', { private: true });
    const said = await npm(home, 'install', './rookery.tar');
    expect(said).toContain('added 1 package');
    expect(said).not.toContain('EBADENGINE');
  });
});
