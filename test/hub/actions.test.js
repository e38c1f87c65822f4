// What the hub asks of `claude`, and when it must ask nothing. test/live has the real one.
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { mockGitHub } from '../support/github.js';
import { newsFrom, staged } from '../support/hub.js';
import { PIXEL } from '../support/pixel.js';
import { prLink } from '../support/records.js';

async function withClaude(arrange, { flags = [], env, answer, pulls } = {}) {
  const scene = staged(arrange);
  const github = pulls && (await mockGitHub(scene.home, pulls));
  const claude = scene.home.standIn(
    'claude',
    answer ?? (() => console.log('backgrounded · 0123abcd')),
  );
  const start = (more = flags) => scene.home.hub(more, { ...claude.env, ...env });
  return { ...scene, calls: claude.calls, github, start, hub: await start() };
}
const answerOf = async (call) => {
  const response = await call;
  return { status: response.status, ...(await response.json()) };
};

describe.skipIf(process.platform === 'win32')('the hub', () => {
  test('refuses a start by field, before claude is asked', async () => {
    const { hub, calls } = await withClaude();
    const good = { prompt: 'Go', cwd: '~' };
    for (const [change, status, error, field] of [
      [{ prompt: ' \n' }, 422, 'no-prompt', 'prompt'],
      // Elsewhere a command line holds more.
      ...(process.platform === 'linux'
        ? [[{ prompt: '長'.repeat(50_000) }, 422, 'long-prompt', 'prompt']]
        : []),
      [{ prompt: 'x'.repeat(100_001) }, 400, 'bad-request', 'prompt'],
      [{ prompt: 'a\0b' }, 400, 'bad-request', 'prompt'],
      [{ cwd: '~/gone' }, 422, 'no-folder', 'cwd'],
      [{ cwd: '.' }, 422, 'no-folder', 'cwd'],
      [{ worktree: true }, 422, 'no-repository', 'worktree'],
      [{ effort: 'some' }, 400, 'bad-request', 'effort'],
      [{ profile: 'other' }, 422, 'no-profile', 'profile'],
      [{ images: [{ data: btoa('Words') }] }, 422, 'bad-image', 'prompt'],
      [{ images: [{ data: PIXEL.toString('base64', 0, 45) }] }, 422, 'damaged-image', 'prompt'],
    ]) {
      const answer = await answerOf(hub.post('/api/sessions', { ...good, ...change }));
      expect(answer).toMatchObject({ status, error, field });
    }
    expect(calls()).toEqual([]);
  });

  test('starts in the chosen profile, as a session of its own, and keeps no image of a failure', async () => {
    const { hub, home, calls } = await withClaude(
      (_, home) => void mkdirSync(home.path('.claude-work/projects'), { recursive: true }),
      {
        env: { CLAUDECODE: '1', CLAUDE_CODE_SESSION_ID: 'outer' },
        answer: () => {
          console.log(
            Object.entries(process.env)
              .filter(([name]) => /^CLAUDE/.test(name))
              .join(),
          );
          process.exitCode = 1;
        },
      },
    );
    const images = [{ data: PIXEL.toString('base64') }];
    const request = {
      prompt: 'See [Image #1].',
      cwd: '"~"',
      profile: 'work',
      remote: true,
      images,
    };
    const { detail } = await answerOf(hub.post('/api/sessions', request));
    expect(detail).toBe(`CLAUDE_CONFIG_DIR,${home.path('.claude-work')}`);
    expect(calls()).toEqual([
      ['--bg', '--remote-control', '--', expect.stringMatching(/^See @"\/.+\.png" \.$/)],
    ]);
    expect(readdirSync(home.path('state/images'))).toEqual([]);
  });

  test('starts once for each Idempotency-Key', async () => {
    const { hub, calls } = await withClaude();
    const start = (key, prompt = 'Go') => {
      const [headers, body] = [{ 'idempotency-key': key }, JSON.stringify({ prompt, cwd: '~' })];
      return answerOf(hub.call('/api/sessions', { method: 'POST', headers, body }));
    };
    expect(await start('a')).toMatchObject({ status: 201, jobId: '0123abcd' });
    expect(await start('a')).toMatchObject({ status: 200, jobId: '0123abcd' });
    expect(await start('a', 'Other')).toMatchObject({ status: 422, error: 'key-reused' });
    expect(calls()).toHaveLength(1);
    expect(await start('b')).toMatchObject({ status: 201 });
    expect(calls()).toHaveLength(2);
  });

  test('says when there is no claude', async () => {
    const { hub } = await withClaude(undefined, { env: { PATH: '/nowhere' } });
    const answer = await answerOf(hub.post('/api/sessions', { prompt: 'Go', cwd: '~' }));
    expect(answer).toMatchObject({ status: 502, error: 'claude-missing' });
  });

  test('offers the defaults of Claude’s settings, and the skills that a user may call', async () => {
    const { hub, home } = await withClaude();
    const user = {
      model: 'opus',
      effortLevel: 'high',
      enabledPlugins: { 'on@m': true, 'off@m': true },
    };
    home.write('.claude/settings.json', `\ufeff${JSON.stringify(user)}`);
    home.write('shop/.claude/settings.json', '{"model": half');
    home.write('shop/.claude/settings.local.json', {
      model: 'haiku',
      enabledPlugins: { 'off@m': false },
    });
    const install = [{ installPath: home.path('plugin') }];
    home.write('.claude/plugins/installed_plugins.json', {
      plugins: { 'on@m': install, 'off@m': install },
    });
    home.write('plugin/commands/go.md', 'No front matter');
    home.write(
      '.claude/skills/long/SKILL.md',
      '\ufeff---\r\ndescription: >-\r\n  Two\r\n  lines\r\n---\r\n',
    );
    home.write('.claude/skills/hidden/SKILL.md', '---\nuser-invocable: false\n---\n');
    home.write('shop/.claude/commands/a/b.md', '---\ndescription: "Use when: asked"\n---\n');

    const { defaults, skills } = await answerOf(hub.call('/api/start-options?cwd=~/shop'));
    expect(defaults).toEqual({ model: 'haiku', effort: 'high', remote: false });
    expect(skills).toEqual([
      { name: 'a:b', description: 'Use when: asked' },
      { name: 'long', description: 'Two lines' },
      { name: 'on:go', description: '' },
    ]);
  });

  test('with --read-only keeps the marks, and runs neither claude nor gh', async () => {
    const { hub, id, calls, github } = await withClaude(
      (stage) => stage.inBackground('Job', { days: 20, records: [prLink(1)] }),
      { flags: ['--read-only', '--reap'], pulls: { 1: {} } },
    );
    const news = newsFrom(hub);
    for (const path of ['', `/${id}/stop`, `/${id}/delete`, `/${id}/adopt`]) {
      const answer = await answerOf(hub.post(`/api/sessions${path}`, { prompt: 'Go', cwd: '~' }));
      expect(answer).toMatchObject({ status: 403, error: 'read-only' });
    }
    const opened = await answerOf(hub.post(`/api/sessions/${id}/open`, { canRun: true }));
    expect(opened).toMatchObject({ outcome: 'directions', detour: 'read-only' });
    expect((await hub.post('/api/marks', { ids: [id], action: 'pin' })).ok).toBe(true);
    await expect.poll(() => news.length).toBeGreaterThan(1);
    expect([calls(), github.calls]).toEqual([[], []]);
  });

  describe('with --reap', () => {
    const jobs = (stage) => ({
      young: stage.inBackground('Young', { days: 13.9 }),
      pinned: stage.inBackground('Pinned', { days: 15 }),
      snoozed: stage.inBackground('Snoozed', { days: 15 }),
      old: stage.inBackground('Old', { days: 16 }),
    });

    test('removes and logs the old job, and without the flag does not', async () => {
      const { hub, home, start, calls, old, pinned, snoozed } = await withClaude(jobs);
      await hub.post('/api/marks', { ids: [pinned.id], action: 'pin' });
      await hub.post('/api/marks', { ids: [snoozed.id], action: 'snooze', until: 'woken' });
      await hub.kill();
      expect(calls()).toEqual([]);

      await start(['--reap']);
      const log = home.path('state/reaped.log');
      const lines = () => (existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : []);
      await expect
        .poll(() => lines().map(JSON.parse))
        .toMatchObject([{ event: 'removing', title: 'Old' }, { event: 'removed' }]);
      expect(calls()).toEqual([['rm', old.jobId]]);
    });

    test.each([
      ['its log can’t be written', 'state/reaped.log/in-the-way', 'EISDIR'],
      ['the marks can’t be read', 'state/marks.db', 'marks'],
    ])('removes nothing if %s', async (_, obstacle, cause) => {
      const arrange = (stage, home) => ({
        ...jobs(stage),
        _: home.write(obstacle, 'Words'.repeat(99)),
      });
      const { hub, calls } = await withClaude(arrange, { flags: ['--reap'] });
      await expect.poll(hub.output).toMatch(new RegExp(`--reap: .*${cause}`));
      expect(calls()).toEqual([]);
    });
  });
});
