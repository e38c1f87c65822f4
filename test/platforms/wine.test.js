// The built product on Windows' Node. Wine is not Windows: it locks and watches files in its own way.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { findProgram } from '../../scripts/find-program.js';
import { freePort } from '../support/free-port.js';
import { reviewFrom } from '../support/history.js';
import { newsFrom, staged } from '../support/hub.js';
import { findWindowsNode, WINDOWS_NODES } from '../support/programs.js';
import * as r from '../support/records.js';
import { onDrive, startWine, WindowsUser } from './wine.js';

const VERSIONS = Object.keys(WINDOWS_NODES);
/** The first hub writes its address again, and may do so before the second gives up. */
const KEPT_OUT = /^(Another hub has the state folder|The running hub has other settings)/;

describe.skipIf(!findProgram('wine') || !VERSIONS.every(findWindowsNode))('under Wine', () => {
  let wine;
  beforeAll(async () => {
    wine = await startWine();
  });
  afterAll(() => wine?.remove());

  /** A user with a closed session in a folder that is there. */
  function signIn(version = VERSIONS[0]) {
    const { home, stage } = staged();
    home.write('shop/till.ts', '');
    const cwd = onDrive(home.path('shop'));
    const user = new WindowsUser(home, wine, findWindowsNode(version));
    return { home, stage, user, cwd, jam: stage.closed('Jam', { cwd }) };
  }

  test('list reads the profile, the desktop app’s folder and a live process', async () => {
    const { home, stage, user, cwd } = signIn();
    await user.register(stage.closed('Till', { cwd }).id, {
      cwd,
      status: 'waiting',
      waitingFor: 'input needed',
    });
    const record = {
      sessionId: 'local_1',
      title: 'Report',
      cwd,
      lastActivityAt: r.minutesAgo(30),
      lastFocusedAt: Date.now(),
    };
    home.write('AppData/Roaming/Claude/claude-code-sessions/account/org/local_1.json', record);

    const { code, stdout, stderr } = await user.run('list', '--json');
    expect([code, stderr]).toEqual([0, '']);
    expect(JSON.parse(stdout)).toMatchObject({
      notices: [],
      sessions: [
        { title: 'Till', project: 'shop', needsAttention: true, certain: true },
        { title: 'Jam', project: 'shop', needsAttention: false },
        { title: 'Report', project: 'shop' },
      ],
    });
  });

  test('the hub serves the page, watches files, sees a crash and keeps a history', async () => {
    const { stage, user, cwd, jam } = signIn();
    const till = stage.closed('Till', { cwd });
    const entry = await user.register(till.id, { cwd, status: 'busy' });
    const hub = await user.hub();
    const page = await (await fetch(hub.url)).text();
    const [, script] = /src="\.?(\/[^"]+\.js)"/.exec(page);
    expect((await fetch(hub.url + script)).status).toBe(200);

    // The stream is what is checked, since a call for the board may read the files afresh.
    const news = newsFrom({ url: hub.url, key: user.state('key') });
    const hears = (text) => expect.poll(() => JSON.stringify(news)).toContain(text);
    await hears('Jam');
    jam.append(r.title('Marmalade'));
    await hears('Marmalade');
    stage.closed('Newcomer', { cwd });
    await hears('Newcomer');
    entry.update({ status: 'waiting', waitingFor: 'input needed' });
    await hears('"needsAttention":true');
    await entry.kill();
    await hears('"kind":"crash"');

    expect((await reviewFrom(hub)).sessions.map(({ id }) => id)).toContain(jam.id);
    expect((await hub.board()).notices).toEqual([]);
    expect(hub.stderr()).toBe('');
  });

  test('the lock keeps a second hub out, until the first is killed', async () => {
    const { home, user } = signIn();
    const first = await user.hub();
    expect((await user.run()).stdout).toContain(`Already running: ${first.url}`);
    // Without the address, nothing but the lock says that there is a hub.
    home.write('AppData/Local/rookery/hub.json', '');
    const second = await user.run('--port', `${await freePort()}`);
    expect(second).toMatchObject({ code: 1, stderr: expect.stringMatching(KEPT_OUT) });

    await first.kill();
    expect((await (await user.hub()).board()).sessions).toMatchObject([{ title: 'Jam' }]);
  });

  test.each(VERSIONS)('on Node %s, a mark outlasts a restart and a stop', async (version) => {
    const { user, jam } = signIn(version);
    const hub = await user.hub();
    expect((await hub.post('/api/marks', { ids: [jam.id], action: 'pin' })).status).toBe(200);

    expect(await user.run('restart')).toMatchObject({ code: 0, stderr: '' });
    expect(await hub.ended).toBe(0);
    expect(await hub.session(jam.id)).toMatchObject({ pinned: true });

    expect(await user.run('stop')).toMatchObject({ code: 0, stdout: 'Stopped.\n' });
    await expect.poll(() => fetch(hub.url).catch(() => 'refused')).toBe('refused');
    expect(user.state('hub.log')).not.toMatch(/warning|error/i);
    const { sessions } = JSON.parse((await user.run('list', '--json')).stdout);
    expect(sessions).toMatchObject([{ pinned: true }]);
  });
});
