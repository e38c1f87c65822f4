// Staged sessions of all three agents on one board, through the built command.

import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocketServer } from 'ws';
import * as codex from '../support/codex-records.js';
import * as copilot from '../support/copilot-records.js';
import { reviewIn } from '../support/history.js';
import { Home } from '../support/home.js';
import { newsFrom, staged } from '../support/hub.js';
import { diffOf, linesOfFiles, Repository } from '../support/repository.js';
import { expectSound } from '../support/sound-board.js';

const idsIn = ({ sessions }) => sessions.map(({ id }) => id).sort();
const jsonFrom = async (home, ...args) => JSON.parse((await home.run([...args, '--json'])).stdout);

function oneOfEach(home) {
  return [
    codex.stage(home, [codex.prompt('Mend the abacus'), codex.reply('Mended.')]),
    copilot.stage(home, [copilot.prompt('Oil the abacus'), copilot.reply('Oiled.')]),
  ];
}

/** A zstd frame of one raw block, since Node 20 has no compressor. */
function packed(bytes) {
  const head = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0xa0, 0, 0, 0, 0, 0, 0, 0]);
  head.writeUInt32LE(bytes.length, 5);
  head.writeUIntLE((bytes.length << 3) | 1, 9, 3);
  return Buffer.concat([head, bytes]);
}

/** Answers each call with what `resultOf` gives. Returns the calls so far, and a way to notify its clients. */
async function falseDaemon(home, resultOf) {
  const dir = home.path('.codex', 'app-server-control');
  mkdirSync(dir, { recursive: true });
  const server = createServer().listen(join(dir, 'app-server-control.sock'));
  onTestFinished(() => server.close());
  const calls = [];
  const sockets = new WebSocketServer({ server }).on('connection', (socket) =>
    socket.on('message', (data) => {
      const call = JSON.parse(data);
      calls.push(call);
      socket.send(JSON.stringify({ id: call.id, result: resultOf(call) }));
    }),
  );
  await once(server, 'listening');
  const notify = (method, params) => {
    for (const socket of sockets.clients) socket.send(JSON.stringify({ method, params }));
  };
  return { calls, notify };
}

test('an agent that is not installed leaves no trace, and is noticed once it is', async () => {
  const home = new Home();
  const hub = await home.hub();
  expect(JSON.stringify(await hub.board())).not.toMatch(/codex|copilot/i);
  expect((await home.run(['doctor'])).stdout).not.toMatch(/codex|copilot/i);
  const sessions = oneOfEach(home);
  await expect.poll(async () => idsIn(await hub.board())).toEqual(idsIn({ sessions }));
  expectSound(await hub.board());
  const { stdout } = await home.run(['doctor']);
  expect(stdout).toMatch(/Codex versions\s+0\.177\.3\s+1.*Copilot versions\s+1\.0\.102\s+1/s);
});

test('folders follow the agents’ variables, and --claude-dir reads only what is named', async () => {
  const [home, other] = [new Home(), new Home()];
  const [thread, session] = oneOfEach(other);
  const env = { CODEX_HOME: other.path('.codex'), COPILOT_HOME: other.path('.copilot') };
  const listed = async (...flags) =>
    idsIn(JSON.parse((await home.run(['list', '--json', ...flags], env)).stdout));
  expect(await listed()).toEqual([thread.id, session.id]);
  expect(await listed('--claude-dir', home.dir)).toEqual([]);
  expect(await listed('--claude-dir', home.dir, '--codex-dir', env.CODEX_HOME)).toEqual([
    thread.id,
  ]);
  expect(await listed('--projects-dir', home.dir, '--copilot-dir', env.COPILOT_HOME)).toEqual([
    session.id,
  ]);
});

test('conversations are shown and searched: old, new and compressed, beside a damaged one', async () => {
  const { home, stage } = staged();
  stage.finished('Of Claude');
  const [thread, session] = oneOfEach(home);
  const old = codex.stage(home, [codex.oldTurn('Dust the abacus', 'Dusted.')], {
    cli_version: '0.130.0',
  });
  writeFileSync(`${old.path}.zst`, packed(readFileSync(old.path)));
  rmSync(old.path);
  const damaged = codex.stage(home, []);
  writeFileSync(`${damaged.path}.zst`, 'not zstd');
  rmSync(damaged.path);

  expect((await home.list()).notices).toEqual([{ code: 'files-unreadable', count: 1 }]);
  const { results } = await jsonFrom(home, 'search', 'abacus');
  expect(idsIn({ sessions: results })).toEqual(idsIn({ sessions: [thread, session, old] }));
  for (const [{ id }, ...texts] of [
    [thread, 'Mend the abacus', 'Mended.'],
    [old, 'Dust the abacus', 'Dusted.'],
    [session, 'Oil the abacus', 'Oiled.'],
  ]) {
    expect((await jsonFrom(home, 'show', id)).messages.map(({ text }) => text)).toEqual(texts);
  }
  expect((await home.run(['show', thread.id])).stdout).not.toContain('Claude');
});

test('a fork, a repeated count and a repeated exit add no token twice', async () => {
  const home = new Home();
  const at = Date.now() - 60_000;
  const turn = [
    codex.prompt('One'),
    codex.tokens(1000, 1000),
    codex.tokens(1000, 1000),
    codex.reply('Done.'),
  ];
  const { thread } = codex.stage(home, turn, { at });
  // Older versions begin a fork with a copy of its parent.
  const fork = codex.stage(home, turn, { at: at + 9000, forked_from_id: thread });
  fork.append(
    codex.prompt('Two'),
    codex.tokens(1000, 1000),
    codex.tokens(200, 1200),
    codex.reply('Done.'),
  );
  copilot.stage(home, [
    copilot.prompt('Three'),
    copilot.reply('Done.'),
    copilot.oldExit(70),
    copilot.oldExit(70),
  ]);
  const { agents } = await reviewIn(home);
  expect(agents.toSorted((a, b) => a.agent.localeCompare(b.agent))).toMatchObject([
    { agent: 'codex', prompts: 2, inputTokens: 600, cacheReadTokens: 600 },
    { agent: 'copilot', prompts: 1, inputTokens: 70 },
  ]);
});

test.each([
  ['Oil the abacus', false, 'shop'],
  ['Oil the…', false, 'shop'],
  ['Abacus upkeep', false, 'Abacus upkeep'],
  ['Oil the abacus', true, 'Oil the abacus'],
])(
  'Copilot’s name “%s”, the user’s own: %s, gives the title “%s”',
  async (name, isUsers, title) => {
    const home = new Home();
    copilot.stage(home, [copilot.prompt('Oil the abacus')], { name, user_named: isUsers });
    expect((await home.list()).sessions).toMatchObject([{ title }]);
  },
);

test('Copilot’s rate limit is a limit, and a lock whose pid has been reused is no process', async () => {
  const home = new Home();
  const limited = copilot.stage(home, [copilot.prompt('One'), copilot.failure(429)]);
  const lock = limited.path.replace('events.jsonl', `inuse.${limited.open().pid}.lock`);
  expect((await home.list()).sessions).toMatchObject([{ live: true, error: { kind: 'limit' } }]);
  utimesSync(lock, new Date(0), new Date(0));
  expect((await home.list()).sessions).toMatchObject([{ live: false, ended: 'error' }]);
});

describe.skipIf(process.platform !== 'linux')('with locks', () => {
  test('sessions of three agents that edit one file collide, and each has its changes', async () => {
    const { home, stage } = staged();
    const shop = Repository.at(home, 'shop', { 'tax.ts': 'const rate = 8;\n' });
    const records = shop.edit({ 'tax.ts': 'const rate = 5;\n' });
    const sessions = [stage.finished('Claude’s', { cwd: shop.dir, records })];
    for (const [name, agent] of Object.entries({ codex, copilot })) {
      const tree = shop.worktree(name).write({ 'tax.ts': `// ${name}\n` });
      const steps = [
        agent.prompt('Edit'),
        agent.edit(tree.path('tax.ts'), `// ${name}\n`),
        agent.reply('Done.'),
      ];
      sessions.push(agent.stage(home, steps, { cwd: tree.dir }));
      sessions.at(-1).open();
    }
    const hub = await home.hub();
    newsFrom(hub);
    for (const one of sessions) {
      const others = sessions.filter((other) => other !== one);
      await expect
        .poll(async () => idsIn({ sessions: (await hub.session(one.id)).overlaps }))
        .toEqual(idsIn({ sessions: others }));
      expect(linesOfFiles(await diffOf(hub, one))).toEqual([
        expect.stringContaining('tax.ts +1 -1'),
      ]);
    }
  });

  test('watching resumes no thread, and leaves a subagent that the daemon has subscribed it to', async () => {
    const home = new Home();
    const thread = { status: { type: 'idle' }, parentThreadId: 'parent' };
    const { calls, notify } = await falseDaemon(home, () => ({ data: [], thread }));
    await (await home.hub()).board();
    notify('thread/status/changed', { threadId: 'helper', status: thread.status });
    await expect
      .poll(() => calls.at(-1))
      .toMatchObject({ method: 'thread/unsubscribe', params: { threadId: 'helper' } });
    expect(calls.map(({ method }) => method)).not.toContain('thread/resume');
  });

  test('a thread whose start overtakes an older answer about it is on the board', async () => {
    const home = new Home();
    const id = randomUUID();
    let status = { type: 'notLoaded' };
    const { notify } = await falseDaemon(home, ({ method }) => {
      const answer = { data: [id], thread: { status } };
      if (method === 'thread/read' && status.type === 'notLoaded') {
        status = { type: 'idle' };
        notify('thread/started', { thread: { id } });
      }
      return answer;
    });
    const hub = await home.hub();
    await expect.poll(() => hub.session(`codex.${id}`)).toMatchObject({ live: true });
  });

  test('a daemon that says something unexpected is a notice, and the files decide', async () => {
    const home = new Home();
    const thread = codex.stage(home, [codex.prompt('Ask me'), codex.question('Which till?')]);
    thread.open();
    await falseDaemon(home, () => ({ data: 7 }));
    expect(await home.list()).toMatchObject({
      sessions: [{ state: 'waiting', live: true, line: 'Which till?' }],
      notices: [{ code: 'daemon-unreadable' }],
    });
  });
});

test('a match in a Codex subagent opens in that subagent’s conversation', async () => {
  const home = new Home();
  const parent = codex.stage(home, [codex.prompt('Delegate it'), codex.reply('Delegated.')]);
  const source = { subagent: { thread_spawn: { parent_thread_id: parent.thread } } };
  const child = codex.stage(home, [codex.reply('The egret nested')], {
    source,
    subagent_history_start_ordinal: 0,
  });
  const [{ id, subagent, position }] = (await jsonFrom(home, 'search', 'egret')).results;
  expect([id, subagent]).toEqual([parent.id, child.thread]);
  const hub = await home.hub();
  const page = await hub.post(`/api/sessions/${id}/conversation`, { subagent, from: position });
  expect((await page.json()).messages).toMatchObject([{ position, text: 'The egret nested' }]);
});

test('a Codex patch is shown once, as a diff', async () => {
  const home = new Home();
  const { id } = codex.stage(home, [codex.prompt('Write'), codex.patched('/work/shop/a', 'heron')]);
  expect((await home.run(['show', id, '--all'])).stdout.match(/.*heron/g)).toEqual([
    expect.stringContaining('1 + heron'),
  ]);
});
