// Says which project each session of a review is in. A project is its path.
import { lastName, printable } from '../redact/clean.ts';
import { nameProject, namesTellingApart } from '../session/project.ts';
import type { SessionHistory } from './facts.ts';
import type { ProjectLabel } from './review.ts';

type Located = Pick<SessionHistory, 'cwd' | 'project' | 'projectPath'>;

/** Rows from 0.2.0 have only the project's name, which is as a rule that of a folder above `cwd`. */
function pathOf({ cwd, project, projectPath }: Located): string | undefined {
  if (projectPath || !cwd) return projectPath ?? undefined;
  if (!project) return nameProject(cwd, []).path;
  const folders = [...cwd.matchAll(/[^\\/]+/g)].map((name) =>
    cwd.slice(0, name.index + name[0].length),
  );
  return folders.find((folder) => printable(lastName(folder)) === project);
}

export function projectLabeller(pasts: Located[]): (past: Located) => ProjectLabel {
  const paths = new Map(pasts.map((past) => [past, pathOf(past)]));
  const names = namesTellingApart([...paths.values()].flatMap((path) => path ?? []));
  return (past) => {
    const path = paths.get(past);
    return { project: names.get(path ?? '') ?? past.project ?? '', projectPath: path ?? null };
  };
}
