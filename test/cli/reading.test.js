import { expect, test } from 'vitest';
import { Home } from '../support/home.js';
import { staged, withHub } from '../support/hub.js';
import { apiError, prLink, reply, turn } from '../support/records.js';

const several = (stage) => ({
  asks: stage.waiting('Migrate the till', { minutes: 7, records: [prLink(12)] }),
  busy: stage.working('Rename things'),
  done: stage.finished('Write the docs'),
  old: stage.closed('Last month', { minutes: 50_000 }),
});

test('list --json has the promised shape', async () => {
  const { home, asks } = staged(several);
  const { version, sessions } = await home.list();
  expect([version, sessions.length]).toEqual([1, 3]);
  expect(sessions[0]).toMatchObject({
    id: asks.id,
    title: 'Migrate the till',
    project: 'shop',
    cwd: '/work/shop',
    branch: 'main',
    where: 'terminal',
    live: true,
    certain: true,
    needsAttention: true,
    pinned: false,
    state: 'waiting',
    pile: 'needs-you',
    section: 'needs-you',
    waitingOn: { kind: 'permission', tool: 'Bash' },
    error: null,
    since: expect.any(Number),
    lastActiveAt: expect.any(Number),
    context: { tokens: 20_000, window: 1_000_000, estimated: true },
    costUsd: null,
    prs: [{ url: prLink(12).prUrl, number: 12, state: 'unknown' }],
    snoozedUntil: null,
  });
  expect((await home.list('--all')).sessions).toHaveLength(4);
});

test('list says the same with a hub as without', async () => {
  const { hub, home, stage } = await withHub(several);
  const asked = await home.list(...stage.flags);
  expect(asked).toEqual(await hub.board());
  await hub.kill();
  expect(await home.list(...stage.flags)).toEqual(asked);
});

test('a long history, which two threads share, reads as it does in the hub', async () => {
  const { hub, home, stage } = await withHub((stage) => {
    for (let n = 1; n <= 2000; n += 1) stage.closed(`Chore ${n}`, { records: [prLink(n)] });
    return several(stage);
  });
  const { sessions } = await hub.board();
  expect(sessions).toHaveLength(2003);
  await hub.kill();
  expect((await home.list(...stage.flags)).sessions).toEqual(sessions);
});

test('list, status and why put it in words, in either language', async () => {
  const { home, asks } = staged(several);
  const says = async (...args) => (await home.run(args)).stdout;
  expect(await says('list')).toMatch(/Needs you 1\n.*Migrate the till.*7 min.*Bash/);
  expect(await says('status')).toBe('1 needs you · 1 unread · 1 working\n');
  expect(await says('why', asks.id.slice(0, 6))).toMatch(/registry.*7 min ago +← /i);
  for (const args of [['list'], ['status'], ['why', asks.id], ['doctor'], ['--help']]) {
    expect(await says(...args, '--lang', 'ja')).toMatch(/[\p{sc=Hiragana}\p{sc=Han}]/u);
  }
});

test('why names the cause when it finds no one session', async () => {
  const { home } = staged(several);
  const { code, stderr } = await home.run(['why', 'zzz']);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/“zzz”.*rookery list --all/s)]);
});

test('why takes words from a title, and lists the sessions if several fit', async () => {
  const { home, stage } = staged(() => {});
  const [retry, docs] = ['Webhook retry', 'Webhook docs'].map((title) => stage.finished(title));
  expect((await home.run(['why', 'retry', 'webhook'])).stdout).toContain(retry.id);
  const { code, stderr } = await home.run(['why', 'webhook']);
  expect(code).toBe(1);
  expect(stderr).toContain(`${docs.id}  Webhook docs`);
});

test('hundreds of automated runs, some failed, take one line and call for nobody', async () => {
  const { home } = staged((stage) => stage.finished('Mine'));
  for (let run = 0; run < 300; run += 1) {
    const records = [...turn(Date.now()), ...(run % 2 ? [apiError(Date.now())] : [])];
    home.transcript(records.map((record) => ({ ...record, entrypoint: 'sdk-cli' })));
  }
  const says = async (command) => (await home.run([command])).stdout;
  expect(await says('list')).toMatch(/^.*Unread.*\n.*Mine.*\n\n.*\n.*300.*--all.*\n$/);
  expect([await says('status'), await says('next')]).toEqual([
    '1 unread\n',
    expect.stringMatching(/^Mine/),
  ]);
});

test('no title, folder, branch or model gets an escape to the terminal, or a command to tmux', async () => {
  const attack = '\x1b]0;owned\x07\x9b2J\r#(owned)';
  const records = [reply(Date.now(), 'Done.', { model: attack, gitBranch: attack })];
  const { home, id } = staged((stage) =>
    stage.waiting(`Title${attack}`, { project: attack, records }),
  );
  expect((await home.run(['status'])).stdout).toBe('1 needs you\n');
  for (const args of [['list'], ['why', id], ['next'], ['review']]) {
    const { stdout } = await home.run(args);
    expect(stdout).toContain('Title');
    expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  }
});

test('doctor gives folders, versions and counts, and no titles or home folder', async () => {
  const { home } = staged(several);
  const { stdout } = await home.run(['doctor']);
  expect(stdout).toMatch(/found +~.\.claude.projects.*2\.1\.358 +4.*Needs you +1/s);
  expect(stdout).not.toContain('till');
  expect(stdout).not.toContain(home.dir);
});

test('with no sessions, list and the hub say where they looked', async () => {
  const home = new Home();
  const looked = /Looked in:.*\.claude.projects.*claude-code-sessions/s;
  expect(await home.run(['list'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(looked),
  });
  await expect.poll((await home.hub()).output).toMatch(looked);
});

test('next takes the longest wait, then an error once, then has nothing to do', async () => {
  const { home, first, second } = staged((stage) => ({
    failed: stage.failed('Failed', { minutes: 30 }),
    second: stage.waiting('Second', { minutes: 2 }),
    first: stage.waiting('First', { minutes: 9 }),
  }));
  const next = async () => (await home.run(['next'])).stdout;
  expect(await next()).toMatch(new RegExp(`^First.*${first.entry.pid}`, 's'));
  for (const { entry } of [first, second]) entry.update({ status: 'busy' });
  expect(await next()).toMatch(/^Failed/);
  expect(await next()).toBe('Nothing needs you.\n');
});
