import { realAgents } from '../../agents/index.ts';
import type { SourceConfig } from '../../agents/source-config.ts';
import { type SearchTask, search } from '../../core/search/search.ts';
import { LONGEST_PATH } from '../../core/session/project.ts';
import { historyPathIn } from '../../store/history/schema.ts';
import { titlesIn } from '../../store/history/titles.ts';
import { Projects } from '../../system/projects.ts';

export interface SearchSetup {
  where: SourceConfig;
  stateDir: string;
}

/** Searches this machine's conversations. It holds up its thread until it is done. */
export function searchFiles(task: SearchTask, { where, stateDir }: SearchSetup) {
  const sources = realAgents(where).map(({ conversations }) => conversations);
  const roots = sources.flatMap((source) => source.roots());
  const known = new Map(titlesIn(historyPathIn(stateDir), roots));
  for (const [key, given] of task.known) {
    const kept = known.get(key);
    known.set(key, { ...kept, ...given, at: given.at ?? kept?.at });
  }
  const names = new Map<string, string>();
  const projects = new Projects(where.roots, () => {});
  async function projectOf(cwd: string) {
    if (!names.has(cwd) && cwd.length <= LONGEST_PATH) {
      await projects.sync(new Set([cwd]));
      names.set(cwd, projects.names.get(cwd)?.name ?? '');
    }
    return names.get(cwd) ?? '';
  }
  return search({ ...task, known }, { sources, projectOf });
}
