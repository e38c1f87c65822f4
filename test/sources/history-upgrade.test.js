// A history.db from release 0.2.0, opened by this one.

import { readdirSync, readFileSync, utimesSync } from 'node:fs';
import { sep } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import * as codex from '../support/codex-records.js';
import * as copilot from '../support/copilot-records.js';
import { connectToHistory, historyOf, MINUTE, setClock } from '../support/history.js';
import { Home } from '../support/home.js';
import { COPIED, NOW, OLD_HOME, OLD_TRANSCRIPTS } from '../support/old-history.js';

const OLD_FILE = gunzipSync(readFileSync(new URL('../support/old-history.db.gz', import.meta.url)));
const REMAINING = OLD_TRANSCRIPTS.filter(({ id }) => !id.startsWith('gone'));

function upgraded(transcripts) {
  setClock(NOW);
  const home = new Home();
  const history = historyOf(home, { codex: home.path('.codex'), copilot: home.path('.copilot') });
  home.write('state/history.db', OLD_FILE);
  const database = connectToHistory(home);
  const move = `UPDATE files SET path = ? || replace(substr(path, ?), '/', ?)`;
  database.prepare(move).run(home.dir, OLD_HOME.length + 1, sep);
  database.close();
  for (const [index, { id, records }] of transcripts.entries()) {
    const time = new Date(NOW + index * 1000);
    utimesSync(home.transcript(records, { id }).path, time, time);
  }
  const stored = () =>
    readdirSync(home.path('state'))
      .map((name) => readFileSync(home.path('state', name), 'latin1'))
      .join();
  return { ...history, stored };
}

const row = (id, prompts, minutes, outputTokens, costUsd, more) => ({
  id,
  prompts,
  workingMs: minutes * MINUTE,
  outputTokens,
  costUsd,
  ...more,
});

test.each([
  ['in the order that they were', REMAINING],
  ['in the other order', REMAINING.toReversed()],
])('transcripts that remain are counted again, read %s', async (_, transcripts) => {
  const { review, totals, stored } = upgraded(transcripts);
  const { sessions, waits } = await review();
  expect(sessions).toMatchObject([
    row('gone-branch', 1, 1, 40, 0.5),
    row('gone-parent', 1, 1, 40, 1, { title: 'Mine', project: 'client-b/api' }),
    row('waits', 1, 4, 120, null, { waitingMs: MINUTE }),
    row('late-exit', 1, 1, 40, 4, { project: 'client-a/api' }),
    row(COPIED, 2, 2, 80, 3),
    row('prompts', 2, 3, 120, null),
    row('branch', 1, 1, 40, 2.25, { title: 'shop (Branch)' }),
    row('fork', 1, 1, 40, 0.5),
    row('parent', 1, 1, 40, 2),
  ]);
  expect(waits.map(({ command }) => command)).toEqual(['try.sh', 'npm test, rm']);
  expect((await totals({ from: '2026-03-08', to: '2026-03-08' })).costUsd).toBe(13.25);
  expect(OLD_FILE.includes('hunter2')).toBe(true);
  expect(stored()).not.toMatch(/hunter2/);
});

test('with no transcript left the figures are those of 0.2.0, and prompts are erased', async () => {
  const { review, stored } = upgraded([]);
  expect((await review()).sessions).toMatchObject([
    row('gone-branch', 1, 1, 40, 0.5),
    row('gone-parent', 1, 1, 40, 1),
    row('waits', 1, 4, 120, null),
    row('late-exit', 1, 1, 40, 4),
    row(COPIED, 1, 1, 40, 2),
    row(expect.stringContaining('sync-conflict'), 1, 1, 40, 1),
    row('teammate', 0, 1, 40, null),
    row('prompts', 1, 2, 80, null),
    row('branch', 1, 1, 40, 2.25),
    row('fork', 2, 2, 80, 2.5),
  ]);
  expect(OLD_FILE.includes('Sack the')).toBe(true);
  expect(stored()).not.toMatch(/Sack the/);
});

test('other agents’ sessions join those that it has, and change none of them', async () => {
  const { home, review } = upgraded(REMAINING);
  const before = await review();
  const staged = [
    codex.stage(home, [codex.prompt('One'), codex.tokens(1000, 1000), codex.reply('Done.')]),
    copilot.stage(home, [copilot.prompt('Two'), copilot.tokens(300), copilot.reply('Done.')]),
  ];
  for (const { path } of staged) utimesSync(path, new Date(NOW), new Date(NOW));
  const { sessions, agents } = await review();
  expect(sessions.filter(({ agent }) => agent === 'claude')).toEqual(before.sessions);
  expect(Object.fromEntries(agents.map((one) => [one.agent, one.inputTokens]))).toEqual({
    claude: before.totals.inputTokens,
    codex: 500,
    copilot: 300,
  });
});
