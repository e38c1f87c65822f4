import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Claude, ClaudeFailure } from '../actions/claude.ts';
import { ClaudePlugins } from '../actions/claude-plugins.ts';
import { run } from '../actions/run.ts';
import { findPlaces } from '../sources/places.ts';
import { isInCopy } from '../store/plugin-copy.ts';
import { Problem, stateProblem } from './problem.ts';
import { findHub } from './running-hub.ts';
import type { Settings } from './settings.ts';

/** Each profile that the board reads, with the way to its plugins. */
export function profilesOf({ where }: Settings, reportedDirs: string[] = []) {
  const claude = new Claude(run, join(where.home, '.claude'));
  return findPlaces({ ...where, reportedDirs }).profiles.map((profile) => ({
    dir: profile.dir,
    plugins: new ClaudePlugins(claude, profile, tmpdir()),
  }));
}

/** A hub that runs from the copy has to stop before that is replaced or removed. */
export async function hubInCopy({ stateDir }: Settings) {
  const hub = await findHub(stateDir);
  return hub && isInCopy(stateDir, hub.distDir) ? hub : undefined;
}

export function inWords(error: unknown): never {
  if (error instanceof ClaudeFailure) {
    const { why, message } = error;
    throw new Problem((words) =>
      why === 'claude-missing' ? words.noClaude : words.claudeFailed(message || why),
    );
  }
  const { code, path } = error as NodeJS.ErrnoException;
  throw code && path ? stateProblem(error as NodeJS.ErrnoException, path) : error;
}
