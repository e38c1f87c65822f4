import { isDeepStrictEqual } from 'node:util';
import { type PhoneSettings, USUAL_MODES } from '../core/phone.ts';
import { isFolder } from '../sources/files.ts';
import { appDirsOf, findPlaces, type Whereabouts } from '../sources/places.ts';
import { stateFolderOf } from '../store/state-folder.ts';
import { configPathIn } from './config-file.ts';
import { FOLDER_FLAGS, type Options, toArgs, variableFor } from './options.ts';
import { PHONE_FLAGS, phoneSettingsOf } from './phone-settings.ts';
import { misuse, Problem } from './problem.ts';

const DEFAULT_PORT = 8797;

/** The flags that a running hub is bound to. */
export const HUB_FLAGS = [
  'port',
  'read-only',
  'reap',
  'allow-answers',
  ...PHONE_FLAGS,
  'remote',
  ...FOLDER_FLAGS,
] as const;
type HubSetting = (typeof HUB_FLAGS)[number] | 'roots';

export interface Layers {
  flags: Options;
  env: Options;
  config: Options;
}

export interface Settings {
  layers: Layers;
  /** The layers merged, with no defaults filled in. */
  given: Options;
  port: number;
  readOnly: boolean;
  reap: boolean;
  answers?: 'local' | 'all';
  phone?: PhoneSettings;
  remotes: string[];
  stateDir: string;
  where: Whereabouts;
}

export function settle(layers: Layers, home: string): Settings {
  const given = { ...layers.config, ...layers.env, ...layers.flags };
  if (layers.flags['allow-answers'] && (given.demo || given['read-only'])) {
    throw misuse((words) =>
      words.notWith('--allow-answers', given.demo ? '--demo' : '--read-only'),
    );
  }
  if (layers.flags.remote && (given.demo || given['read-only'])) {
    throw misuse((words) => words.notWith('--remote', given.demo ? '--demo' : '--read-only'));
  }
  return {
    layers,
    given,
    port: given.port ?? DEFAULT_PORT,
    readOnly: given['read-only'] ?? false,
    reap: given.reap ?? false,
    answers: (!given['read-only'] && given['allow-answers']) || undefined,
    phone: phoneSettingsOf(layers, given),
    remotes: (!given['read-only'] && !given.demo && given.remote) || [],
    stateDir: stateFolderOf(process.platform, home, process.env),
    where: {
      claudeDirs: given['claude-dir'] ?? (given.configDir ? [given.configDir] : []),
      projectsDir: given['projects-dir'],
      sessionsDir: given['sessions-dir'],
      appDirs: appDirsOf(process.platform, home, process.env),
      home,
      roots: given.roots ?? [home],
    },
  };
}

/** A folder that the user named has to exist. `command` is how to repeat this run. */
export function checkFolders({ given, layers, where }: Settings, command: string[]): void {
  for (const flag of FOLDER_FLAGS) {
    const typed = layers.flags[flag] !== undefined;
    const others = toArgs({ ...layers.flags, [flag]: undefined });
    const without = [...command, ...others];
    if (given.demo) {
      if (typed)
        throw misuse((w) => w.notWithDemo(`--${flag}`), {
          lead: (w) => w.withoutIt,
          args: without,
        });
      continue;
    }
    const missing = [given[flag] ?? []].flat().find((dir) => !isFolder(dir));
    if (!missing) continue;
    const name = typed
      ? `--${flag}`
      : (variableFor(flag, process.env) ?? `--${flag} (${configPathIn(where.home)})`);
    const remedy = typed
      ? { lead: (w: { useDefaults: string }) => w.useDefaults, args: without }
      : undefined;
    throw new Problem((words) => words.missingFolder(name, missing), remedy);
  }
}

/** The names of the settings in which a running hub differs, whether asked for or by default. */
export function differences(ours: Settings, theirs: Settings): HubSetting[] {
  const comparable = ({
    port,
    readOnly,
    reap,
    answers,
    phone,
    where,
    remotes = [],
  }: Settings): Record<HubSetting, unknown> => ({
    remote: remotes.toSorted(),
    port,
    reap,
    'allow-answers': answers,
    listen: phone && !phone.lan ? phone.port : undefined,
    'listen-lan': phone?.lan ? phone.port : undefined,
    'listen-host': phone?.hosts ?? [],
    'listen-allow-modes': phone?.modes ?? USUAL_MODES,
    'read-only': readOnly,
    'claude-dir': where.claudeDirs,
    'projects-dir': where.projectsDir,
    'sessions-dir': where.sessionsDir,
    roots: where.roots,
  });
  const [a, b] = [comparable(ours), comparable(theirs)];
  return (Object.keys(a) as HubSetting[])
    .filter((name) => !isDeepStrictEqual(a[name], b[name]))
    .filter((name) => name !== 'claude-dir' || !haveSameProfiles(ours, theirs));
}

/** A hub that the plugin started names no profile, and comes to read the user's all the same. */
function haveSameProfiles(...both: [Settings, Settings]): boolean {
  const [ours, theirs] = both.map(({ where }) =>
    findPlaces(where)
      .profiles.map(({ dir }) => dir)
      .filter(isFolder)
      .sort(),
  );
  return both[1].where.reportedDirs !== undefined && isDeepStrictEqual(ours, theirs);
}

export function readSameFolders(ours: Settings, theirs: Settings): boolean {
  const other = differences(ours, theirs);
  const isOther = [...FOLDER_FLAGS, 'roots' as const].some((name) => other.includes(name));
  return ours.where.home === theirs.where.home && !isOther;
}
