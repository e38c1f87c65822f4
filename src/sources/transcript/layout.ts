// Where transcripts lie under a `projects` folder.
import { join, sep } from 'node:path';
import { listFolder, mayBeFolder } from '../files.ts';

export const EXTENSION = '.jsonl';

export const idOf = (path: string) => path.slice(path.lastIndexOf(sep) + 1, -EXTENSION.length);

export const projectDirsIn = (root: string) =>
  listFolder(root)
    .filter((entry) => mayBeFolder(entry) && !entry.name.endsWith(EXTENSION))
    .map(({ name }) => join(root, name));

export function transcriptsIn(dir: string): string[] {
  const paths: string[] = [];
  for (const { name } of listFolder(dir)) {
    if (name.endsWith(EXTENSION)) paths.push(dir + sep + name);
  }
  return paths;
}
