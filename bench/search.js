// `rookery search` beside ripgrep on the same files, and what a search costs a running hub.
import { ok, strictEqual } from 'node:assert';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { findProgram } from '../scripts/find-program.js';
import { RARE_WORD } from './conversation.js';
import { untilFound, untilIndexed } from './hub-client.js';
import { latencyFigure, timeChanges } from './latency.js';
import { startSessions } from './live-sessions.js';
import { figureOf, inTurns, ratioOf } from './percentile.js';

const ROUNDS = 5;
/** In every transcript's prompts and replies. */
const COMMON_WORD = 'rounded';

export async function measure(home) {
  const rookery =
    (word, ...flags) =>
    async () => {
      const { code, stdout, stderr } = await home.run(['search', word, '--json', ...flags]);
      strictEqual(code, 0, stderr);
      ok(JSON.parse(stdout).results.length > 0);
    };
  const rg = findProgram('rg');
  const ripgrep = () => promisify(execFile)(rg, ['-ilF', RARE_WORD, home.history.projects]);
  const times = await inTurns(ROUNDS, {
    rare: rookery(RARE_WORD),
    common: rookery(COMMON_WORD, '--limit', '20'),
    everyMatch: rookery(COMMON_WORD),
    ...(rg && { ripgrep }),
  });
  const ratio = (name, over, under, atMost) => ({
    ...ratioOf(name, times[over], times[under]),
    atMost,
  });
  return [
    figureOf('a rare word', times.rare),
    ...(rg
      ? [figureOf('rg -ilF', times.ripgrep), ratio('  against it', 'rare', 'ripgrep', 5)]
      : []),
    ratio('a word in every file, the latest 20', 'common', 'rare', 1),
    ratio('  all of them, with titles and snippets', 'everyMatch', 'rare'),
    ...(await throughHub(home)),
  ];
}

async function throughHub(home) {
  const sessions = await startSessions(home, 10);
  const hub = await home.hub();
  await untilIndexed(hub);
  const { first } = await inTurns(ROUNDS, { first: () => untilFound(hub, COMMON_WORD, 'result') });
  let isSearching = true;
  const changes = timeChanges(hub, sessions, () => isSearching);
  for (let left = 2 * ROUNDS; left > 0; left -= 1) await untilFound(hub, RARE_WORD, 'done');
  isSearching = false;
  return [
    { ...figureOf('the first result, through the hub', first), atMost: 300 },
    latencyFigure('a change meanwhile, p95', await changes),
  ];
}
