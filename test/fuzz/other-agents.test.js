// Codex's and Copilot's logs, damaged: the board and the review keep their shape, and a sound session its row.
import { appendFileSync, readFileSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { realAgents } from '../../src/agents/index.ts';
import { lastMessages } from '../../src/core/conversation/peek.ts';
import * as codex from '../support/codex-records.js';
import * as copilot from '../support/copilot-records.js';
import { boardFromAgent } from '../support/facts.js';
import { historyOf } from '../support/history.js';
import { Home } from '../support/home.js';
import { FUZZING, jsonOf, mutantOf, runs, tearing } from '../support/mutants.js';
import { expectSound, NONSENSE } from '../support/sound-board.js';

const EXTRAS = {
  codex: [codex.tokens(100, 100), codex.oldTurn('Ask', 'Say'), codex.failure('other')],
  copilot: [copilot.tokens(100), copilot.oldExit(100), copilot.failure(500)],
};

test.for(Object.entries({ codex, copilot }))('%s', FUZZING, async ([name, steps]) => {
  const { stage, prompt, command, question, edit, reply } = steps;
  const home = new Home();
  const agentDirs = { [name]: home.path(`.${name}`) };
  const where = { home: home.dir, claudeDirs: [], appDirs: [], roots: [], agentDirs };
  const { review } = historyOf(home, agentDirs);
  const turn = [prompt('Ask'), command('npm test'), question('Which?'), edit('/work/a', 'b')];
  const sound = stage(home, [...turn, ...EXTRAS[name], prompt('More'), reply('Sound.')]);
  const models = readFileSync(sound.path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const line = fc.tuple(mutantOf(...models), tearing);
  const log = fc.tuple(mutantOf(models[0]), fc.array(line, { minLength: 1, maxLength: 6 }));

  const holds = async ([head, lines]) => {
    const { id, path, open } = stage(home, []);
    const holder = process.platform === 'linux' ? open() : undefined;
    rmSync(path);
    const written = [jsonOf(head), ...lines.map(([mutant, tear]) => tear(jsonOf(mutant)))];
    appendFileSync(path, `${written.join('\n')}\n`);
    const agent = realAgents(where).find((one) => one.name === name);
    const board = await boardFromAgent(agent);
    expectSound(board);
    expect(board.sessions.find((row) => row.id === sound.id)).toMatchObject({ line: 'Sound.' });
    await lastMessages(agent.conversations, id);
    expect(JSON.stringify((await review()).totals)).not.toMatch(NONSENSE);
    holder?.kill();
    rmSync(name === 'codex' ? path : dirname(path), { recursive: true });
  };
  await fc.assert(fc.asyncProperty(log, holds), runs(60));
});
