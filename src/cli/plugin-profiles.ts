import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ClaudePlugins } from '../agents/claude/control/plugins.ts';
import { Claude } from '../agents/claude/control/program.ts';
import { findPlaces } from '../agents/claude/files/places.ts';
import { AgentFailure } from '../agents/control.ts';
import type { Settings } from '../config/settings.ts';
import { isInCopy } from '../store/plugin-copy.ts';
import { run } from '../system/run.ts';
import { findHub } from './hub/running-hub.ts';
import { Problem, stateProblem } from './problem.ts';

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
  if (error instanceof AgentFailure) {
    const { why, message } = error;
    throw new Problem((words) =>
      why === 'claude-missing' ? words.noProgram('claude') : words.claudeFailed(message || why),
    );
  }
  const { code, path } = error as NodeJS.ErrnoException;
  throw code && path ? stateProblem(error as NodeJS.ErrnoException, path) : error;
}
