// The contract that every agent keeps. A new one adds its line to AGENTS.

import { writeFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Demo } from '../src/agents/demo/demo.ts';
import { realAgents } from '../src/agents/index.ts';
import { Clock } from '../src/core/clock.ts';
import { lastMessages } from '../src/core/conversation/peek.ts';
import { demo as demoWords } from '../src/text/en/demo.ts';
import * as codex from './support/codex-records.js';
import * as copilot from './support/copilot-records.js';
import { boardFromAgent } from './support/facts.js';
import { Home } from './support/home.js';
import { staged } from './support/hub.js';
import * as r from './support/records.js';
import { expectSound } from './support/sound-board.js';

/**
 * Each gives an agent that has a session in every state. `said` is in one of its conversations, and
 * `change` makes a session change, unless time does that. `rewrite` replaces what a conversation held.
 */
const AGENTS = {
  claude() {
    const { home, stage } = staged();
    stage.waiting('Asks');
    stage.working('Works');
    stage.failed('Fails');
    stage.inBackground('Apart');
    stage.closed('Over');
    const { append, path } = stage.finished('Done');
    // More than one page, whichever way it is read.
    for (let turn = 0; turn < 90; turn += 1)
      append(r.prompt(r.secondsAgo(4), '長'.repeat(20_000)), r.reply(r.secondsAgo(3)));
    append(r.prompt(r.secondsAgo(2), 'パスワードは hunter2'), r.reply(r.secondsAgo(1)));
    const [agent] = realAgents({ home: home.dir, claudeDirs: [], appDirs: [], roots: [] });
    return {
      agent,
      said: 'パスワードは hunter2',
      change: () => append(r.title('Changed')),
      rewrite: () => writeFileSync(path, r.jsonl(r.turn(r.secondsAgo(9)))),
    };
  },
  codex() {
    const home = new Home();
    const { prompt, question, command, failure } = codex;
    codex.stage(home, [prompt('Ask me'), question('Which till?')]);
    codex.stage(home, [prompt('Work'), command('npm test')]);
    codex.stage(home, [prompt('Fail'), failure('internal_server_error')]);
    return withLongOne(home, 'codex', codex);
  },
  copilot() {
    const home = new Home();
    const { prompt, question, command, failure } = copilot;
    copilot.stage(home, [prompt('Ask me'), question('Which till?')]).open();
    copilot.stage(home, [prompt('Work'), command('npm test')]).open();
    copilot.stage(home, [prompt('Fail'), failure(500)]).open();
    return withLongOne(home, 'copilot', copilot);
  },
  demo: () => ({
    agent: new Demo('en'),
    said: demoWords.lines.looking,
    rewrite: () => vi.setSystemTime(Date.now() + 10 * 60_000),
  }),
};

const SECRET = 'パスワードは hunter2';

/** Adds a session of more than one page, and gives the agent that reads them all. */
function withLongOne(home, name, { stage, prompt, reply }) {
  const turns = Array.from({ length: 90 }, () => [prompt('長'.repeat(20_000)), reply('Yes.')]);
  const { append, rewrite } = stage(home, [...turns.flat(), prompt(SECRET), reply('Done.')]);
  const agentDirs = { [name]: home.path(`.${name}`) };
  const where = { home: home.dir, claudeDirs: [], appDirs: [], roots: [], agentDirs };
  return {
    agent: realAgents(where).find((one) => one.name === name),
    said: SECRET,
    change: () => append(prompt('More'), reply('Changed.')),
    rewrite: () => rewrite(prompt('Afresh')),
  };
}

async function readAll({ conversations }, conversation, options) {
  const pages = [await conversations.read(conversation, options)];
  while (!pages.at(-1).isLast) {
    const cursor = JSON.parse(JSON.stringify(pages.at(-1).cursor));
    pages.push(await conversations.read(conversation, { ...options, cursor }));
  }
  const records = pages.flatMap((page) => page.records);
  return { records, cursor: pages.at(-1).cursor, restarted: pages[0].restarted };
}

function stopClock() {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
}

describe.each(Object.keys(AGENTS))('the %s agent', (name) => {
  async function begin() {
    const { agent, ...rest } = AGENTS[name]();
    let changes = 0;
    agent.watch(() => (changes += 1));
    onTestFinished(() => agent.close());
    await agent.read();
    const snapshotsAt = (now = Date.now()) => agent.stateAt(new Clock(now)).snapshots;
    return { agent, snapshotsAt, changes: () => changes, ...rest };
  }

  test('makes a sound board, with each session once', async () => {
    const board = await boardFromAgent((await begin()).agent);
    expectSound(board);
    const ids = board.sessions.map(({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
    const states = new Set(board.sessions.map(({ state }) => state));
    expect(states).toEqual(new Set(['waiting', 'working', 'error', 'idle']));
  });

  test('says what each state is about, and which signal decided it', async () => {
    for (const { fields, needsUser, project } of (await begin()).snapshotsAt()) {
      const { state, waitingOn, error, evidence, live, certain, cwd } = fields;
      expect(Boolean(waitingOn)).toBe(state === 'waiting');
      expect(Boolean(error)).toBe(state === 'error');
      expect(Boolean(project)).toBe(Boolean(cwd));
      expect(evidence.filter(({ decided }) => decided)).toHaveLength(1);
      if (waitingOn && waitingOn.kind !== 'dialog') expect(needsUser).toBe(true);
      if (certain && (state === 'working' || state === 'waiting')) expect(live).toBe(true);
    }
  });

  test('gives the same state for the same instant', async () => {
    const { snapshotsAt } = await begin();
    const now = Date.now();
    expect(snapshotsAt(now)).toEqual(snapshotsAt(now));
  });

  test.skipIf(name === 'demo')('keeps the object of a session that has not changed', async () => {
    const { agent, snapshotsAt } = await begin();
    const before = snapshotsAt();
    await agent.read({ afresh: true });
    expect(snapshotsAt().filter((one) => !before.includes(one))).toEqual([]);
  });

  test('keeps conversation text out of its snapshots, and gives it whole when asked', async () => {
    const { agent, snapshotsAt, said } = await begin();
    const snapshots = snapshotsAt();
    expect(JSON.stringify(snapshots)).not.toContain(said);
    const messages = await Promise.all(
      snapshots.map(({ fields }) => lastMessages(agent.conversations, fields.id)),
    );
    expect(messages.flat().map(({ text }) => text)).toContain(said);
  });

  test('lists its conversations before any read, and gives their text only when asked', async () => {
    const { agent, said } = AGENTS[name]();
    const [listed, roots] = [await agent.conversations.list(0), agent.conversations.roots()];
    expect(listed.filter(({ path }) => !roots.some((root) => path.startsWith(root)))).toEqual([]);
    expect(await agent.conversations.list(Date.now() + 60_000)).toEqual([]);
    const eventsWith = async (text) => {
      const all = await Promise.all(listed.map((one) => readAll(agent, one, { text })));
      return all.flatMap(({ records }) => records).flatMap(({ events }) => events);
    };
    const [bare, whole] = [await eventsWith(false), await eventsWith(true)];
    expect(bare.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(['prompt', 'reply', 'call']),
    );
    expect(bare.filter(({ text }) => text)).toEqual([]);
    expect(whole.map(({ text }) => text)).toContain(said);
  });

  test('gives the same events forward and backward', async () => {
    stopClock();
    const { agent } = AGENTS[name]();
    for (const conversation of await agent.conversations.list(0)) {
      const forward = await readAll(agent, conversation, { text: true });
      const backward = await readAll(agent, conversation, { text: true, backward: true });
      expect(backward.records.reverse()).toEqual(forward.records);
    }
  });

  test('goes on from a stored cursor, and starts again after a rewrite', async () => {
    stopClock();
    const { agent, rewrite } = AGENTS[name]();
    const listed = await agent.conversations.list(0);
    const readEach = (from) =>
      Promise.all(
        listed.map((one, index) => readAll(agent, one, { cursor: from?.[index].cursor })),
      );
    const ends = JSON.parse(JSON.stringify(await readEach()));
    for (const more of await readEach(ends))
      expect(more).toMatchObject({ records: [], restarted: false });

    rewrite();
    const [later, afresh] = [await readEach(ends), await readEach()];
    expect(later.some(({ restarted }) => restarted)).toBe(true);
    for (const [index, { records, restarted }] of later.entries()) {
      expect(records).toEqual(restarted ? afresh[index].records : []);
    }
  });

  test('announces a change, which the next read has', async () => {
    const { agent, snapshotsAt, changes, change } = await begin();
    const before = snapshotsAt();
    change?.();
    await expect.poll(changes).toBeGreaterThan(0);
    await expect.poll(() => agent.read().then(() => snapshotsAt())).not.toEqual(before);
  });
});
