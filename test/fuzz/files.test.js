// Claude's files, damaged: the board keeps its shape, and a sound session beside them its row.
import { randomUUID } from 'node:crypto';
import { appendFileSync, mkdirSync, rmSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { defaultsFor } from '../../src/agents/claude/control/settings.ts';
import { skillsIn } from '../../src/agents/claude/control/skills.ts';
import { Disk } from '../../src/agents/claude/files/disk.ts';
import { decode, parseLine } from '../../src/agents/claude/transcript/records.ts';
import { Clock } from '../../src/core/clock.ts';
import { messagesOf } from '../../src/core/conversation/messages.ts';
import { HistoryReducer } from '../../src/core/history/reducer.ts';
import { HistoryService } from '../../src/hub/history/service.ts';
import { ps } from '../../src/system/ps.ts';
import { lastMessagesIn } from '../support/conversations.js';
import { assemble, boardOf } from '../support/facts.js';
import { reviewIn } from '../support/history.js';
import { staged } from '../support/hub.js';
import {
  everyMutantOf,
  FUZZING,
  jsonOf,
  leavesOf,
  mutantOf,
  runs,
  tearing,
} from '../support/mutants.js';
import * as r from '../support/records.js';
import { expectSound, NONSENSE } from '../support/sound-board.js';
import * as models from './models.js';

const textOf = (...sound) =>
  fc.tuple(mutantOf(...sound), tearing).map(([mutant, tear]) => ({ mutant, tear }));
const written = ({ mutant, tear }) => tear(jsonOf(mutant));
const transcript = fc.array(textOf(...models.RECORDS), { minLength: 1, maxLength: 4 });
const linesOf = (records) => records.map((record) => `${written(record)}\n`).join('');
const TURN = [r.prLink(7), ...r.turn(r.minutesAgo(9))];

function begin() {
  const { home, stage, id } = staged((stage) => stage.waiting('Sound'));
  const where = { home: home.dir, claudeDirs: [], appDirs: [], roots: [] };
  const diskOf = () => new Disk({ ...where, sessionsDir: home.path('desktop') }, ps);
  const expectBoard = async (disk = diskOf()) => {
    const facts = await disk.read({ all: true, afresh: true });
    const { board } = assemble(facts, new Map(), new Clock(Date.now()), true);
    expectSound(board);
    expect(board.sessions.find((row) => row.id === id)).toMatchObject({ needsAttention: true });
  };
  return { home, stage, diskOf, expectBoard };
}

function expectFigures({ totals, days }) {
  expect(totals.prompts).toBeGreaterThan(0);
  expect(Object.values(totals).filter((value) => !(value >= 0 && value < Infinity))).toEqual([]);
  expect(days.reduce((sum, { workingMs }) => sum + workingMs, 0)).toBe(totals.workingMs);
}

describe('with anything wrong in', FUZZING, () => {
  test('a transcript, read at once, as it grows, and by peek', async () => {
    const { home, diskOf, expectBoard } = begin();
    const entry = home.register('odd');
    const status = fc.constantFrom('busy', 'waiting', 'idle', 'unknown');
    const property = fc.asyncProperty(transcript, status, async (records, status) => {
      entry.update({ status });
      const { path } = home.transcript(TURN, { id: 'odd' });
      const following = diskOf();
      await following.read();
      appendFileSync(path, linesOf(records));
      await expectBoard(following);
      await expectBoard();
      const texts = (await lastMessagesIn(path)).map(({ tool = '', text }) => tool + text);
      expect(texts.join('').replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
    });
    await fc.assert(property, runs(150));
  });

  test('any one field of any record, on the board, in a peek and in the history', () => {
    const lines = everyMutantOf(...models.RECORDS).map((mutant) => Buffer.from(jsonOf(mutant)));
    const records = lines.flatMap((line) => parseLine(line) ?? []);
    const sessions = records.map((record) => ({ records: [...TURN, record], copied: true }));
    expectSound(boardOf(sessions, { all: true, clock: new Clock(Date.now()) }));
    expect(records.flatMap((record) => messagesOf(decode(record, true))).length).toBeGreaterThan(
      1000,
    );

    const replies = records.flatMap((record) => {
      const reducer = new HistoryReducer({}, { name: 'odd', role: 'main', writtenAt: Date.now() });
      reducer.add(decode(record));
      return reducer.finish(true).replies;
    });
    expect(replies.length).toBeGreaterThan(1000);
    expect(replies.filter((reply) => !Object.values(reply).every(Number.isSafeInteger))).toEqual(
      [],
    );
  });

  test('a transcript, read into the history', async () => {
    const { home } = begin();
    const where = { home: home.dir, claudeDirs: [], appDirs: [], roots: [] };
    const service = new HistoryService({ path: home.path('history.db'), where });
    onTestFinished(() => service.close());
    const property = fc.asyncProperty(transcript, async (records) => {
      const { path } = home.transcript(TURN.map((one) => ({ ...one, uuid: randomUUID() })));
      appendFileSync(path, linesOf(records));
      try {
        await service.catchUp();
      } finally {
        rmSync(path);
      }
    });
    await fc.assert(property, runs(100, 1));
    expectFigures(await service.review({ days: 7, zone: 'UTC' }, Date.now()));
  });

  const other = '.claude/projects/-work-shop/odd/subagents/agent-a';
  test.each([
    ['a registry entry', '.claude/sessions/1.json', models.entriesOf('odd', process.pid)],
    ['a job', '.claude/jobs/0123abcd/state.json', models.jobsOf('odd')],
    ['a desktop record', 'desktop/a/b/local_1.json', models.desktopRecordsOf('odd')],
    ['the app’s archive', 'desktop/a/b/archived-sessions.idx', [{ archived: ['local_1'] }]],
    ['a subagent’s transcript', `${other}.jsonl`, models.RECORDS, 'runs'],
    ['a task', '.claude/tasks/odd/1.json', [{ subject: 'Mend', status: 'in_progress' }], 'runs'],
    ...Object.entries(models.PROFILE_FILES).map(([name, one]) => [name, `.claude/${name}`, [one]]),
  ])('%s', async (_, path, sound, isRunning) => {
    const { home, expectBoard } = begin();
    if (isRunning) home.register('odd', { status: 'waiting' });
    const property = fc.asyncProperty(textOf(...sound), fc.boolean(), async (text, hasTurn) => {
      home.transcript(hasTurn ? TURN : [], { id: 'odd' });
      home.write(path, written(text));
      await expectBoard();
    });
    await fc.assert(property, runs(100));
  });

  test('the settings, plugins and skills that the form offers', async () => {
    const { home } = begin();
    const plugins = { 'tools@shop': [{ installPath: home.path('tools'), projectPath: home.dir }] };
    const skill = '---\nuser-invocable: true\ndescription: >\n  "Mends it"\n---\nBody';
    home.write('.claude/commands/sound.md', 'Sound');
    const files = fc.tuple(textOf(models.PROFILE_FILES['settings.json']), textOf({ plugins }));
    const property = fc.asyncProperty(
      files,
      tearing,
      tearing,
      async ([settings, installed], one, two) => {
        home.write('.claude/settings.json', written(settings));
        home.write('.claude/plugins/installed_plugins.json', written(installed));
        for (const dir of ['tools', '.claude'])
          home.write(`${dir}/skills/a/SKILL.md`, one(two(skill)));
        const skills = await skillsIn(home.path('.claude'), home.dir);
        expect(skills).toContainEqual({ name: 'sound', description: '' });
        const shown = leavesOf([skills, await defaultsFor(home.path('.claude'), home.dir)]);
        for (const [, leaf] of shown.filter(([, leaf]) => typeof leaf === 'string'))
          expect(leaf).toMatch(/^\P{Cc}{0,400}$/u);
      },
    );
    await fc.assert(property, runs(100));
  });

  test('many files at once, the commands and the review still answer', async () => {
    const { home, stage } = begin();
    const { pid } = home.register('host');
    const { seed, numRuns } = runs(1);
    for (let round = 0; round < numRuns; round += 1) {
      const some = (arbitrary) => fc.sample(arbitrary, { seed: seed + round, numRuns: 150 });
      for (const [id, records] of some(transcript).entries()) {
        appendFileSync(home.transcript(TURN, { id: `s${id}` }).path, linesOf(records));
      }
      const kinds = [
        [(id) => `.claude/sessions/${id}.json`, models.entriesOf('ID', pid)],
        [(id) => `.claude/jobs/j${id}/state.json`, models.jobsOf('ID')],
        [(id) => `desktop/a/b/local_${id}.json`, models.desktopRecordsOf('ID')],
      ];
      for (const [kind, [pathOf, sound]] of kinds.entries()) {
        for (const [id, text] of some(textOf(...sound)).entries()) {
          if (id % 4 === kind) home.write(pathOf(id), written(text).replace('"ID"', `"s${id}"`));
        }
      }
      rmSync(home.path('state'), { recursive: true, force: true });
      mkdirSync(home.path('state'));

      const board = await home.list('--all', ...stage.flags);
      expect(board.sessions.length).toBeGreaterThan(140);
      expectSound(board);
      for (const args of [
        ['list', '--all'],
        ['status'],
        ['doctor'],
        ['review'],
        ['review', '--csv'],
      ]) {
        const { code, stdout, stderr } = await home.run([...args, ...stage.flags]);
        expect(code, stderr).toBe(0);
        expect(stdout.replace(/\r?\n/g, '')).not.toMatch(/\p{Cc}/u);
        expect(stdout).not.toMatch(NONSENSE);
      }
      expectFigures(await reviewIn(home, stage.flags));
    }
  });
});
