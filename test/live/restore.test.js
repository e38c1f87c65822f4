import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Claude, NO_TMUX } from '../support/claude.js';
import { Home } from '../support/home.js';
import { Stage } from '../support/stage.js';
import { bash, begin, STORY } from './story.js';
import { withPlugin } from './with-plugin.js';

const WINDOWS = ['list-windows', '-a', '-F', '#{session_name}:#{window_name}'];

async function finished(claude, ...flags) {
  const terminal = await claude.open(...flags);
  await terminal.prompt({ text: 'All done.' });
  await terminal.sees('All done.');
  return terminal;
}

test.skipIf(NO_TMUX)('a killed tmux server comes back as it was', STORY, async () => {
  const { home, claude, hub, shows } = await begin();
  const name = async ({ pane }, session, window) => {
    await claude.tmux('rename-session', '-t', pane, session);
    await claude.tmux('rename-window', '-t', pane, window);
  };
  const [done, asking] = [await claude.open('--name', 'Docs'), await claude.open()];
  await name(done, '仕事', 'the docs');
  await name(asking, 'shop', 'api');
  await done.prompt({ text: 'All done.' });
  await asking.prompt(bash('touch x'));
  const quit = await finished(claude);
  const ids = [asking.id, done.id];
  await shows(ids[0], { state: 'waiting' });
  await shows(ids[1], { unread: true });
  const quitId = quit.id;
  await quit.enter('/exit');
  await shows(quitId, { live: false });
  // Nothing shows that the hub has asked tmux for the names, except its file.
  const stored = () => readFileSync(home.path('state', 'open-sessions.json'), 'utf8');
  for (const window of ['the docs', 'api']) await expect.poll(stored).toContain(`"${window}"`);
  await claude.tmux('kill-server');

  const offer = [
    { id: ids[0], state: 'waiting', tmux: 'shop:api' },
    { id: ids[1], state: 'idle', tmux: '仕事:the docs', unread: true },
  ];
  await expect.poll(async () => (await hub.board()).restore).toMatchObject(offer);
  await hub.kill();
  expect((await home.run(['status'])).stdout).toBe('1 unread · 2 sessions were open. Restore?\n');

  const restore = () => home.run(['restore', '--yes'], claude.env);
  const both = await Promise.all([restore(), restore()]);
  expect(both.map(({ stdout }) => stdout).join()).toContain('Restored 2 sessions.');
  expect(await claude.tmux(...WINDOWS)).toBe('shop:api\n仕事:the docs');
  const rowOf = async (id) => (await home.list()).sessions.find((row) => row.id === id);
  await expect.poll(() => rowOf(ids[1])).toMatchObject({ live: true, unread: true });
  await expect.poll(() => rowOf(ids[0])).toMatchObject({ live: true, state: 'idle' });
  const pids = (await claude.tmux('list-panes', '-a', '-F', '#{pane_pid}')).split('\n');
  const lines = pids.map((pid) => `${execFileSync('ps', ['-o', 'args=', '-p', pid])}`.trim());
  expect(lines.map((line) => line.replace(/.*claude /, ''))).toEqual(
    ids.map((id) => `--resume ${id}`),
  );
});

test.skipIf(NO_TMUX)('a shutdown is found though no hub ever ran', STORY, async () => {
  const home = new Home();
  const claude = await Claude.setUp(home);
  const all = await Promise.all([finished(claude, '--name', 'Docs'), finished(claude)]);
  const ids = all.map(({ id }) => id).sort();
  // A transcript that is no older than its last write passes for a copy, and is made after its turn.
  const projects = home.path('.claude', 'projects');
  const ageOf = (id) => {
    const path = join(projects, readdirSync(projects)[0], `${id}.jsonl`);
    return Date.now() - statSync(path).birthtimeMs;
  };
  await expect.poll(() => Math.min(...ids.map(ageOf))).toBeGreaterThan(600);
  for (const { pid } of all) process.kill(pid, 'SIGTERM');
  await expect.poll(() => readdirSync(home.path('.claude/sessions'))).toEqual([]);
  await expect.poll(() => claude.tmux(...WINDOWS).catch(() => '')).toBe('');

  const offered = async () => (await home.list()).restore?.map(({ id }) => id).sort();
  await expect.poll(offered).toEqual(ids);
  expect((await home.run(['status'])).stdout).toContain('2 sessions were open');
  const { stdout } = await home.run(['restore', '--yes', 'docs'], claude.env);
  expect(stdout).toMatch(/Restored 1 session\.\nTo see them: tmux attach/);
  expect(await claude.tmux(...WINDOWS)).toBe('rookery:Docs');
  await home.run(['restore', '--dismiss']);
  expect(await offered()).toBeUndefined();
});

test.skipIf(NO_TMUX)('the pane offers what a crash closed', STORY, async () => {
  const { home, open, shows } = await withPlugin();
  const stage = new Stage(home);
  const here = await open('Here');
  const cutOff = ['Login', 'Docs'].map((title) => stage.finished(title));
  for (const { id } of cutOff) await shows(id, { live: true, prompted: true });
  await Promise.all(cutOff.map(({ entry }) => entry.kill()));
  await here.enter('/rookery');
  await here.sees('2 sessions were open. Restore?');
  await here.sees('j\u00a0k\u00a0move');
  await here.press('r');
  await here.sees('y\u00a0Restore\u00a02');
  await here.press('1');
  await here.sees('y\u00a0Restore\u00a01');
  await here.press('x');
  await here.sees('Dismissed.');
  await here.lacks('were open');
});
