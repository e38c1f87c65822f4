// The hub's alerts with no page open, as `--on-alert` hears them. Asking for the board would hide a lazy hub.
import { chmodSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { exists } from '../../src/system/processes.ts';
import { alertProgram, snoozeBriefly } from '../support/alerts.js';
import { staged } from '../support/hub.js';
import { apiError, reply } from '../support/records.js';

const onPosix = test.skipIf(process.platform === 'win32');

async function withProgram(arrange, flags = [], then = '') {
  const scene = staged(arrange);
  const program = alertProgram(scene.home, then);
  const start = async () => {
    const hub = await scene.home.hub([...scene.stage.flags, ...program.flags, ...flags]);
    await hub.board();
    return hub;
  };
  return { ...scene, ...program, start, hub: await start() };
}

onPosix(
  'a wait, a failure, long work, a killed process and a snooze’s end each alert once',
  async () => {
    const { hub, heard, inputs, old, asks, fails, long, dies } = await withProgram((stage) => ({
      old: stage.waiting('Old'),
      asks: stage.working('Asks'),
      fails: stage.working('Fails'),
      long: stage.working('Long', { minutes: 3 }),
      dies: stage.working('Dies'),
    }));
    const expected = [];
    const hears = (alert) => expected.push(alert) && expect.poll(heard).toEqual(expected);
    asks.ask();
    await hears('needs-you Asks');
    expect(inputs()).toEqual([{ kind: 'needs-you', session: await hub.session(asks.id) }]);
    asks.entry.update({ status: 'busy' });

    fails.append(apiError(Date.now()));
    fails.entry.update({ status: 'idle' });
    await hears('failed Fails');
    await hub.post('/api/marks', { ids: [fails.id], action: 'read' });
    long.append(reply(Date.now()));
    long.entry.update({ status: 'idle' });
    await hears('finished Long');
    await dies.entry.kill();
    await hears('failed Dies');
    await snoozeBriefly(hub, [old.id]);
    await hears('needs-you Old');
  },
);

onPosix('a usage limit that was read still alerts when its snooze ends', async () => {
  const error = ['Claude AI usage limit reached', 'rate_limit'];
  const { hub, heard, one } = await withProgram((stage) => ({
    one: stage.failed('Limited', { error }),
  }));
  await hub.post('/api/marks', { ids: [one.id], action: 'read' });
  await snoozeBriefly(hub, [one.id]);
  await expect.poll(heard).toEqual(['failed Limited']);
});

onPosix('a kill repeats no alert and loses no reminder', async () => {
  const { hub, start, heard, first, last } = await withProgram(
    (stage) => ({ first: stage.working('First'), last: stage.working('Last') }),
    ['--remind', '0.05'],
  );
  first.ask();
  await expect.poll(heard).toContain('needs-you First');
  await hub.kill();
  const second = await start();
  await expect.poll(heard).toContain('reminder First');
  await second.kill();
  await start();
  last.ask();
  await expect.poll(heard).toContain('needs-you Last');
  expect(heard().slice(0, 3)).toEqual(['needs-you First', 'reminder First', 'needs-you Last']);
});

onPosix('a burst is one call, with every session in it', async () => {
  const { hub, inputs, many } = await withProgram((stage) => ({
    many: [...'ABCDE'].map((title) => stage.working(title)),
  }));
  // So that they come at once however busy this machine is.
  hub.child.kill('SIGSTOP');
  for (const session of many) session.ask();
  hub.child.kill('SIGCONT');
  await expect.poll(() => inputs().length).toBe(1);
  const [{ others, ...first }] = inputs();
  expect([first, ...others].map(({ session }) => session.title).sort()).toEqual([...'ABCDE']);
});

onPosix(
  'a program that hangs is ended, and is on the board until `notify` finds it mended',
  async () => {
    const { home, hub, path, heard, first, second } = await withProgram(
      (stage) => ({ first: stage.working('First'), second: stage.working('Second') }),
      [],
      '[ -e "$HOME/mended" ] || { sleep 600 & echo $! > "$HOME/sleeper"; wait; }',
    );
    const notices = async () => (await hub.board()).notices;
    first.ask();
    await expect.poll(heard).toEqual(['needs-you First']);
    second.ask();
    await expect.poll(heard).toHaveLength(2);
    await expect
      .poll(notices, { timeout: 30_000 })
      .toEqual([{ code: 'program-failed', count: 1, cause: 'ETIMEDOUT' }]);
    const isRunning = (pid) =>
      exists(pid) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
    await expect.poll(() => isRunning(Number(readFileSync(home.path('sleeper'))))).toBe(false);

    chmodSync(path, 0o644);
    expect(await home.run(['notify'])).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/^Program +failed +It is not executable \(EACCES\)$/m),
    });
    chmodSync(path, 0o755);
    home.write('mended', '');
    expect(await home.run(['notify'])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^Program +sent$/m),
    });
    await expect.poll(notices).toEqual([]);
  },
);
