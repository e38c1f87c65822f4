import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Home } from '../support/home.js';
import { newsFrom } from '../support/hub.js';
import { introduce, joining, Machine, NO_SSHD, watching } from '../support/machine.js';

const titlesOn = async (hub) => (await hub.board()).sessions.map((s) => [s.title, s.host]).sort();

describe.skipIf(NO_SSHD)('a link to another machine', () => {
  test('starts its hub, shows its session, survives being cut, and recovers', async () => {
    const devbox = await Machine.start();
    const far = devbox.stage.waiting('Migrate');
    const { hub, home, stands, shows, near } = await joining({ devbox }, (stage) => ({
      near: stage.working('Till'),
    }));
    const id = `${far.id}@devbox`;
    await shows(id, { host: 'devbox', stale: false, pile: 'needs-you', needsAttention: true });
    expect(await hub.session(near.id)).toMatchObject({ host: null, stale: false });
    const said = async (...args) => {
      const { stdout, stderr } = await home.run(args);
      return stdout + stderr;
    };
    expect(await said('status')).toBe('1 needs you (1 on devbox) · 1 working\n');
    expect(await said('list')).toMatch(/devbox +Migrate.*Needs permission/);

    devbox.cut();
    await stands('devbox', { state: 'offline', trouble: 'unreachable' });
    await shows(id, { stale: true, state: 'waiting', pile: 'recent', needsAttention: false });
    expect(await said('status')).toBe('1 working · devbox offline\n');
    expect(await said('status', '--lang', 'ja')).toContain('devbox オフライン');
    expect(await said('list')).toMatch(/Stale: Needs permission.*devbox is offline/s);
    expect(await said('why', far.id.slice(0, 8))).toMatch(/Stale: .*Host +devbox offline/s);
    expect(await said('next')).toMatch(/Nothing needs you.*devbox is offline/s);
    const report = await said('doctor');
    expect(report).toMatch(/#1 offline +1 session +unreachable/);
    expect(report).not.toContain('devbox');
    const refused = await hub.post('/api/marks', { ids: [near.id, id], action: 'pin' });
    expect(await refused.json()).toEqual({ error: 'host-offline', detail: 'devbox' });
    expect(await hub.session(near.id)).toMatchObject({ pinned: false });

    const meanwhile = devbox.stage.finished('Report');
    devbox.mend();
    await shows(`${meanwhile.id}@devbox`, { stale: false, pile: 'unread' });
    await shows(id, { stale: false, needsAttention: true });
    far.entry.update({ status: 'busy' });
    await shows(id, { state: 'working' });
  });

  test('may be cut in the middle of calls, again and again', async () => {
    const devbox = await Machine.start();
    const ids = [`${devbox.stage.finished('Report').id}@devbox`];
    const { hub, stands } = await joining({ devbox });
    for (let round = 0; round < 16; round += 1) {
      await stands('devbox', { state: 'online' });
      const calls = ['pin', 'unpin', 'pin'].map((action) =>
        hub.post('/api/marks', { ids, action }),
      );
      await Promise.all(calls.slice(0, round % 4));
      devbox.cut();
      await stands('devbox', { state: 'offline' });
      devbox.mend();
      await hub.post('/api/refresh');
    }
    await stands('devbox', { state: 'online' });
  });

  test('outlasts calls that the far hub refuses before it has read them', async () => {
    const devbox = await Machine.start();
    const { hub, stands } = await joining({ devbox });
    await stands('devbox', { state: 'online' });
    const refused = async () => (await hub.post('/api/sessions/none@devbox/stop')).status;
    const statuses = new Set();
    for (let calls = 0; calls < 300; calls += 1) statuses.add(await refused());
    expect([[...statuses], devbox.dialled]).toEqual([[404], 1]);
  });

  test('starts the far hub again if it dies', async () => {
    const devbox = await Machine.start();
    const far = devbox.stage.working('Migrate');
    const { shows } = await joining({ devbox });
    await shows(`${far.id}@devbox`, { stale: false });
    process.kill(JSON.parse(readFileSync(devbox.home.path('state', 'hub.json'))).pid, 'SIGKILL');
    far.ask();
    await shows(`${far.id}@devbox`, { stale: false, state: 'waiting' });
    expect(devbox.dialled).toBeGreaterThan(1);
  });

  test('leaves the far hub down once it is stopped there', async () => {
    const devbox = await Machine.start();
    const { stands } = await joining({ devbox });
    await stands('devbox', { state: 'online' });
    await devbox.home.run(['stop']);
    await stands('devbox', { trouble: 'hub-failed', detail: expect.stringContaining('stopped') });
    await devbox.home.hub();
    await stands('devbox', { state: 'online' });
  });

  test.each(['SIGTERM', 'SIGKILL'])('ends with a hub that gets %s', async (signal) => {
    const devbox = await Machine.start();
    const { hub, stands } = await joining({ devbox });
    await stands('devbox', { state: 'online' });
    expect(devbox.isConnected).toBe(true);
    hub.child.kill(signal);
    await expect.poll(() => devbox.isConnected).toBe(false);
  });

  test('to a host that hangs slows nothing, and is given up with the hub', async () => {
    const [tarpit, devbox] = await Promise.all([Machine.start(), Machine.start()]);
    tarpit.freeze();
    const far = devbox.stage.waiting('Migrate');
    const { hub, near, shows } = await joining({ tarpit, devbox }, (stage) => ({
      near: stage.working('Till'),
    }));
    const news = newsFrom(hub);
    await shows(`${far.id}@devbox`, { needsAttention: true });
    await expect.poll(() => news.length).toBeGreaterThan(0);
    await hub.post('/api/marks', { ids: [near.id], action: 'pin' });
    const changed = () => news.flatMap(({ changes }) => changes?.changed ?? []);
    await expect.poll(changed).toContainEqual(expect.objectContaining({ pinned: true }));
    // All of that was done before ssh had given up on its first try.
    expect((await hub.board()).remotes[0]).toMatchObject({ state: 'connecting', trouble: null });
    expect(tarpit.isConnected).toBe(true);
    await hub.post('/api/hub/stop');
    await expect.poll(() => tarpit.isConnected, { timeout: 2000 }).toBe(false);
  });

  test('that went dead while nobody looked gives stale rows, not old ones as new', async () => {
    const devbox = await Machine.start();
    const far = devbox.stage.waiting('Migrate');
    const home = new Home();
    const env = introduce(home, { devbox });
    // With the linger cut short, the stream rests as soon as nobody is asking.
    const hurry = home.write(
      'hurry.cjs',
      `const set = setTimeout;
      globalThis.setTimeout = (run, ms, ...rest) => ms === 60000 && rest[0] === false
        ? set(() => (run(false), console.log('rests')), 500) : set(run, ms, ...rest);`,
    );
    const hub = await home.hub(['--remote', 'devbox'], { ...env, NODE_OPTIONS: `-r "${hurry}"` });
    const rests = () => hub.output().split('rests').length;
    const untilAtRest = async (before = rests()) => expect.poll(rests).toBeGreaterThan(before);
    const id = `${far.id}@devbox`;
    await watching(hub).shows(id, { state: 'waiting' });
    await untilAtRest();
    far.entry.update({ status: 'busy' });
    await expect.poll(() => devbox.hub.session(far.id)).toMatchObject({ state: 'working' });
    expect(await hub.session(id)).toMatchObject({ state: 'working', stale: false });
    await untilAtRest();
    devbox.freeze();
    expect(await hub.session(id)).toMatchObject({ stale: true });
    expect(devbox.dialled).toBe(1);
  });

  test('between two hubs that name each other, and themselves, shows each row once', async () => {
    const config = '--remote one --remote two --remote again';
    const [one, two] = await Promise.all([Machine.start({ config }), Machine.start({ config })]);
    one.stage.working('First');
    two.stage.working('Second');
    const env = introduce(one.home, { one, two, again: two });
    introduce(two.home, { one, two, again: two });
    const hub = await one.home.hub(['--port', `${one.hub.port}`], env);

    const troubles = async (of) =>
      (await of.board()).remotes.map((r) => r.trouble ?? r.state).sort();
    await expect.poll(() => troubles(hub)).toEqual(['online', 'same-hub', 'same-hub']);
    await expect.poll(() => troubles(two.hub)).toEqual(['online', 'same-hub', 'same-hub']);
    expect(await titlesOn(hub)).toEqual([
      ['First', null],
      ['Second', expect.stringMatching(/two|again/)],
    ]);
    expect(await titlesOn(two.hub)).toEqual([
      ['First', 'one'],
      ['Second', null],
    ]);
  });
});
