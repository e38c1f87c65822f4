import { basename, join, resolve } from 'node:path';
import { printable } from '../../../core/redact/clean.ts';
import type { Folder } from '../../../core/session/session.ts';
import { isFolder, isReadableFolder, listFolder } from '../../../system/files.ts';
import type { Environment, SourceConfig } from '../../source-config.ts';
import type { Profile } from '../facts.ts';

export interface TranscriptRoot {
  dir: string;
  profile: Profile;
  registered: boolean;
}

export interface Places {
  profiles: Profile[];
  transcriptRoots: TranscriptRoot[];
  desktopDirs: string[];
  folders: Folder[];
}

export function appDirsOf(platform: string, home: string, env: Environment): string[] {
  if (platform === 'darwin') return [join(home, 'Library', 'Application Support', 'Claude')];
  if (platform !== 'win32') {
    const configs = new Set([env.XDG_CONFIG_HOME || join(home, '.config'), join(home, '.config')]);
    return [...configs].map((config) => resolve(config, 'Claude'));
  }
  const local = env.LOCALAPPDATA || join(home, 'AppData', 'Local');
  return [
    join(local, 'Claude-Data', 'claude_pzs8sxrjxfjjc'),
    join(env.APPDATA || join(home, 'AppData', 'Roaming'), 'Claude'),
    join(local, 'Packages', 'Claude_pzs8sxrjxfjjc', 'LocalCache', 'Roaming', 'Claude'),
  ];
}

export function findPlaces(where: SourceConfig): Places {
  const own = where.claudeDirs.length > 0 ? where.claudeDirs : discoverProfiles(where.home);
  const dirs = [...new Set([...own, ...(where.reportedDirs ?? [])])];
  const profiles = dirs.map((dir) => ({ dir, name: nameProfile(dir, dirs) }));
  const ownRoots = profiles.map((profile) => ({
    dir: join(profile.dir, 'projects'),
    profile,
    registered: isReadableFolder(registryDirOf(profile)),
  }));
  const { projectsDir: dir } = where;
  // A copied folder's sessions are in no registry here, so a missing entry says nothing of them.
  const copied =
    dir && profiles.slice(0, 1).map((profile) => ({ dir, profile, registered: false }));
  const named = ownRoots.filter((root) => root.dir === dir);
  const transcriptRoots = named.length > 0 ? named : copied || ownRoots;
  const desktopDirs = where.sessionsDir ? [where.sessionsDir] : desktopDirsOf(where.appDirs);
  const folders = [
    ...profiles.map((profile) => tried('registry', registryDirOf(profile))),
    ...transcriptRoots.map((root) => tried('transcripts', root.dir)),
    ...profiles.map((profile) => tried('jobs', jobsDirOf(profile))),
    ...desktopDirs.map((path) => tried('desktop', path)),
  ];
  return { profiles, transcriptRoots, desktopDirs, folders };
}

export const registryDirOf = ({ dir }: Profile) => join(dir, 'sessions');
export const jobsDirOf = ({ dir }: Profile) => join(dir, 'jobs');
export const tasksDirOf = ({ dir }: Profile) => join(dir, 'tasks');

const tried = (kind: Folder['kind'], path: string) => ({ kind, path, found: isFolder(path) });

function discoverProfiles(home: string): string[] {
  const others = listFolder(home)
    .filter(({ name }) => name.startsWith('.claude-') && isFolder(join(home, name, 'projects')))
    .map(({ name }) => join(home, name));
  // Some versions kept their files here.
  const config = join(home, '.config', 'claude');
  return [
    join(home, '.claude'),
    ...others.sort(),
    ...(isFolder(join(config, 'projects')) ? [config] : []),
  ];
}

function nameProfile(dir: string, all: string[]): string {
  const short = (path: string) =>
    path.endsWith(join('.config', 'claude'))
      ? 'config'
      : basename(path).replace(/^\.claude(-|$)/, '') || 'default';
  const isUnique = all.filter((other) => short(other) === short(dir)).length === 1;
  return printable(isUnique ? short(dir) : dir);
}

/** The first that exists; or all of them, to show what was tried and to notice one appearing. */
function desktopDirsOf(appDirs: string[]): string[] {
  const candidates = appDirs
    .filter((dir) => !isAbandoned(dir))
    .map((dir) => join(dir, 'claude-code-sessions'));
  const found = candidates.find(isFolder);
  return found ? [found] : candidates;
}

/** Most users have no such folder, and listing a missing one would throw at every look. */
const isAbandoned = (appDir: string) =>
  isFolder(appDir) && listFolder(appDir).some(({ name }) => name.startsWith('.user-data-left.'));
