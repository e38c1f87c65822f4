// `rookery list --json` with no hub and no state, and with `--all` against the Agent SDK's `listSessions()`.
import { strictEqual } from 'node:assert';
import { execFile } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { install, root } from '../scripts/install.js';
import { figureOf, inTurns, ratioOf } from './percentile.js';

const ROUNDS = 5;

export async function measure(home) {
  // The optional packages hold Claude Code itself, which listing doesn't run.
  install('bench/peers/sdk', '--omit=optional');
  const { recent, transcripts } = home.history;
  const list =
    (rows, ...flags) =>
    async () => {
      rmSync(home.env.ROOKERY_HOME, { recursive: true, force: true });
      strictEqual((await home.list(...flags)).sessions.length, rows);
    };
  const times = await inTurns(ROUNDS, {
    board: list(recent),
    all: list(transcripts, '--all'),
    sdk: () => listWithSdk(home),
  });
  return [
    figureOf('rookery list --json', times.board),
    figureOf('rookery list --json --all', times.all),
    figureOf('the Agent SDK’s listSessions()', times.sdk),
    { ...ratioOf('--all against it', times.all, times.sdk), atMost: 0.8 },
  ];
}

/** A whole process that prints its rows as JSON, as Rookery's does. */
async function listWithSdk({ env, dir, history }) {
  const script = join(root, 'bench', 'peers', 'sdk', 'list-sessions.js');
  const options = { env, cwd: dir, maxBuffer: 2 ** 28 };
  const { stdout } = await promisify(execFile)(process.execPath, [script], options);
  strictEqual(JSON.parse(stdout).length, history.transcripts);
}
