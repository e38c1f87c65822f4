import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import * as codex from '../support/codex-records.js';
import { staged } from '../support/hub.js';
import { joining, Machine, NO_SSHD } from '../support/machine.js';
import { oldTalk } from '../support/old-talk.js';
import * as r from '../support/records.js';

const found = async (home, words, env) =>
  JSON.parse((await home.run(['search', '--json', ...words], env)).stdout);
const titles = async (...asked) => (await found(...asked)).results.map(({ title }) => title);

test('what was said, run and edited is found, and results and injected text are not', async () => {
  const at = r.secondsAgo(50);
  const records = [
    r.prompt(at, 'Use "C:\\temp" in the cafe\u0301 (a+b)* ПРИВЕТ'),
    r.prompt(at, 'injected', { isMeta: true }),
    r.call(at, 'Bash', { command: 'make frobnicate' }),
    r.result(at, 'Bash', 'printed'),
    r.call(at, 'Edit', { file_path: '/work/shop/src/till.ts', old_string: 'a', new_string: 'b' }),
    r.result(at, 'Edit'),
  ];
  const { home, talk } = staged((stage, home) => {
    oldTalk(stage, home);
    return { talk: stage.closed('Talk', { records }) };
  });
  const ofSubagent = r.sidechain(r.prompt(at, 'Look'), r.reply(at, 'A delegated finding'));
  home.write(
    talk.path.slice(home.dir.length).replace('.jsonl', '/subagents/agent-a.jsonl'),
    r.jsonl(ofSubagent),
  );

  const hits = [
    '"C:\\temp"',
    'CAFÉ',
    '(a+b)*',
    'привет',
    'frobnicate',
    'file:till.ts',
    'delegated',
  ];
  for (const word of hits) expect(await titles(home, [word]), word).toEqual(['Talk']);
  const misses = ['injected', 'printed', 'timestamp', 'file:frobnicate', 'a.b', 'retry one'];
  for (const word of misses) expect(await titles(home, [word]), word).toEqual([]);
  expect(await titles(home, ['webhook'])).toEqual(['Tidy imports', 'Back off politely']);
  expect(await titles(home, ['webhook', 'since:2w'])).toEqual(['Tidy imports']);
  expect(await titles(home, ['webhook', 'project:bill'])).toEqual(['Back off politely']);
  expect((await found(home, ['試行'])).results).toMatchObject([
    { project: 'billing', from: 'claude', snippet: expect.stringContaining('再試行は5回') },
  ]);
});

test('a reply’s snippet drops Markdown’s marks, unless the match is in them', async () => {
  const reply =
    '## Sums\n\n| Item | Cost |\n|--|--|\n| **Tea** | [`four`](https://example.com/menu) |';
  const at = r.secondsAgo(9);
  const records = [r.call(at, 'Bash', { command: 'ls **/cups' }), r.reply(at, reply)];
  const { home } = staged((stage) => stage.closed('Talk', { records }));
  const snippet = async (word) => (await found(home, [word])).results[0].snippet;
  expect(await snippet('tea')).toBe('Sums Item Cost Tea four');
  expect(await snippet('menu')).toContain('example.com/menu');
  expect(await snippet('cups')).toBe('ls **/cups');
});

test('results name their agent only when they are of several', async () => {
  const records = [r.prompt(r.secondsAgo(60), 'walrus narwhal')];
  const { home } = staged((stage) => stage.closed('Talk', { records }));
  codex.stage(home, [codex.prompt('walrus')]);
  expect((await home.run(['search', 'walrus'])).stdout).toMatch(/Codex · shop.*Claude · shop/s);
  expect((await home.run(['search', 'narwhal'])).stdout).not.toContain('Claude');
});

test('threads that began in one minute get ids that tell them apart', async () => {
  const { home } = staged();
  for (const thread of ['019e5677-0fe8', '019e5677-ffe8']) {
    const steps = [codex.prompt(`walrus ${thread}`)];
    codex.stage(home, steps, { thread: `${thread}-7e81-ba9c-f68dbed1be95` });
  }
  const ids = (await home.run(['search', 'walrus'])).stdout.match(/^\S+/gm);
  expect(new Set(ids).size).toBe(2);
  for (const id of ids) expect((await home.run(['show', id])).stdout).toContain(`walrus ${id}`);
});

test('each of the demo’s results has its row’s title and project', async () => {
  const hub = await staged().home.hub(['--demo']);
  const stream = await (await hub.post('/api/search', { query: 'e', limit: 100 })).text();
  const news = [...stream.matchAll(/^data: (.*)/gm)].map(([, data]) => JSON.parse(data));
  const results = new Map(news.map(({ result }) => [result?.id, result]));
  for (const { id, title, project } of (await hub.board()).sessions) {
    // A row adds some of its id to a title that others have.
    expect(results.get(id)).toMatchObject({ title: title.replace(/ \(\w+\)$/, ''), project });
  }
  const byFile = await hub.post('/api/search', { query: 'file:rank.ts', limit: 1 });
  expect(await byFile.text()).toContain('src/search/rank.ts');
});

test('a fork is found by its own words, and not by its parent’s', async () => {
  const { home } = staged();
  const shared = r.chained(r.turn(r.minutesAgo(9)).with(0, r.prompt(r.minutesAgo(10), 'walrus')));
  const parent = home.transcript([r.title('Parent'), ...shared]);
  const own = r.prompt(r.minutesAgo(1), 'narwhal');
  home.transcript([r.title('Fork'), ...r.branchedFrom(parent.id, shared), own]);
  expect(await titles(home, ['walrus'])).toEqual(['Parent']);
  expect(await titles(home, ['narwhal'])).toEqual(['Fork']);
});

test('a bad query is refused with its cause', async () => {
  const { home } = staged();
  for (const [word, why] of [
    [' ', /word/],
    ['x'.repeat(501), /500/],
    ['since:soon', /since:/],
  ]) {
    expect(await home.run(['search', word])).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(why),
    });
  }
});

test('a hub finds an alias, and the title of a deleted transcript, and keeps no query', async () => {
  const { home, old, recent } = staged(oldTalk);
  const hub = await home.hub();
  await hub.post('/api/marks', { ids: [recent.id], action: 'alias', alias: 'Sweeper' });
  expect(await titles(home, ['sweeper'])).toEqual(['Sweeper']);
  expect((await home.run(['review', '--days', '90', '--json'])).stdout).toContain('politely');
  rmSync(old.path);
  expect((await found(home, ['politely'])).results).toMatchObject([{ id: old.id, gone: true }]);
  expect((await home.run(['search', 'politely'])).stdout).toContain('Transcript deleted');

  await found(home, ['zanzibar']);
  const kept = readdirSync(home.dir, { recursive: true, withFileTypes: true }).filter((one) =>
    one.isFile(),
  );
  expect(
    kept.filter((one) => readFileSync(join(one.parentPath, one.name)).includes('zanzibar')),
  ).toEqual([]);
});

describe.skipIf(NO_SSHD)('on other machines', () => {
  test('each answers for its own, and one that is offline is named', async () => {
    const devbox = await Machine.start();
    const { old } = oldTalk(devbox.stage, devbox.home);
    const { home, env, flags, stands } = await joining({ devbox });
    await stands('devbox', { state: 'online' });
    const id = `${old.id}@devbox`;
    expect((await found(home, ['retry', ...flags], env)).results).toMatchObject([{ id }]);
    expect((await home.run(['show', id, ...flags], env)).stdout).toContain('Step 79.');
    devbox.cut();
    await stands('devbox', { state: 'offline' });
    const { stderr } = await home.run(['search', 'retry', ...flags], env);
    expect(stderr).toContain('devbox is offline, and was not searched.');
  });
});
