// Where transcripts lie under a `projects` folder.
import { basename, sep } from 'node:path';
import { listFolder, mayBeFolder, statOf } from '../../../system/files.ts';

export const EXTENSION = '.jsonl';
export const AGENT_FILE = /^agent-.+\.jsonl$/;
/** Claude Code's own subagents, which run after a turn and are no work of the session's. */
export const INTERNAL_AGENT = /^agent-a(prompt_suggestion|compact|side_question)-/;
/** A workflow's agents are in `<session>/subagents/workflows/<run>/`. */
const DEEPEST = 3;
/** For more sessions than this, listing each folder is cheaper than trying each name in it. */
const MOST_TRIED = 5;

const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i;

export const idOf = (path: string) => path.slice(path.lastIndexOf(sep) + 1, -EXTENSION.length);

/**
 * The session that a file's name stands for. Sync tools keep a conflict as a copy with more after
 * the id, such as `<id>.sync-conflict-…`, `<id> (1)` or `<id>-laptop`.
 */
export const sessionIdOf = (path: string) => UUID.exec(idOf(path))?.[0] ?? idOf(path);

/** The paths of the transcripts and the folders directly in a folder. */
function contentsOf(dir: string) {
  const transcripts: string[] = [];
  const folders: string[] = [];
  for (const entry of listFolder(dir)) {
    if (entry.name.endsWith(EXTENSION)) transcripts.push(dir + sep + entry.name);
    else if (mayBeFolder(entry)) folders.push(dir + sep + entry.name);
  }
  return { transcripts, folders };
}

export const projectDirsIn = (root: string) => contentsOf(root).folders;
export const transcriptsIn = (dir: string) => contentsOf(dir).transcripts;

/** The name of the project folder for sessions that start in `cwd`, unless that is very long. */
export const folderNameOf = (cwd: string) => cwd.replace(/[^a-zA-Z0-9]/g, '-');

/** The transcripts of these sessions in any of the folders. */
export function findTranscripts(dirs: string[], ids: string[]): string[] {
  if (ids.length <= MOST_TRIED) {
    return ids.flatMap((id) => dirs.map((dir) => dir + sep + id + EXTENSION).filter(statOf));
  }
  const sought = new Set(ids);
  return dirs.flatMap((dir) => transcriptsIn(dir).filter((path) => sought.has(idOf(path))));
}

/** The subagents' transcripts under a session's own folder, and every folder that was searched. */
export function subagentsIn(dir: string, depth = 0): { transcripts: string[]; folders: string[] } {
  const { transcripts, folders } = contentsOf(dir);
  const below = folders
    .filter((folder) => (depth === 0 ? basename(folder) === 'subagents' : depth < DEEPEST))
    .map((folder) => subagentsIn(folder, depth + 1));
  const own = transcripts.filter((path) => AGENT_FILE.test(basename(path)));
  return {
    transcripts: own.concat(below.flatMap((found) => found.transcripts)),
    folders: [dir].concat(below.flatMap((found) => found.folders)),
  };
}

/** Sessions' transcripts, and subagents' with the session's folder that each is under. */
export function everyTranscriptIn(root: string): { path: string; sessionDir?: string }[] {
  const top = contentsOf(root);
  const projects = top.folders.map(contentsOf);
  const sessions = [top, ...projects].flatMap(({ transcripts }) => transcripts);
  const subagents = projects
    .flatMap(({ folders }) => folders)
    .flatMap((sessionDir) =>
      subagentsIn(sessionDir).transcripts.map((path) => ({ path, sessionDir })),
    );
  return [...sessions.map((path) => ({ path })), ...subagents];
}
