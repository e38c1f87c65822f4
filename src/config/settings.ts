import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { appDirsOf, findPlaces } from '../agents/claude/files/places.ts';
import { OTHER_AGENTS } from '../agents/list.ts';
import type { SourceConfig } from '../agents/source-config.ts';
import { misuse, Problem } from '../cli/problem.ts';
import type { AlertSettings } from '../core/alerts/alert.ts';
import { type PhoneSettings, USUAL_MODES } from '../core/phone.ts';
import { stateFolderOf } from '../store/state-folder.ts';
import { isFolder } from '../system/files.ts';
import { alertSettingsOf } from './alert-settings.ts';
import { configPathIn } from './config-file.ts';
import { FLAG_NAMES, FLAGS, type Flag, FOLDER_FLAGS, HUB_FLAGS } from './flags.ts';
import { type Options, toArgs, variableFor } from './options.ts';
import { phoneSettingsOf } from './phone-settings.ts';

const DEFAULT_PORT = 8797;

type HubSetting = Flag | 'roots';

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
  alerts: AlertSettings;
  remotes: string[];
  stateDir: string;
  where: SourceConfig;
}

export function settle(layers: Layers, home: string): Settings {
  const given = { ...layers.config, ...layers.env, ...layers.flags };
  const inForce = { ...given };
  for (const flag of FLAG_NAMES) {
    const rival = FLAG_NAMES.find((other) => given[other] && FLAGS[flag].notWith?.includes(other));
    if (!rival) continue;
    if (layers.flags[flag]) throw misuse((words) => words.notWith(`--${flag}`, `--${rival}`));
    inForce[flag] = undefined;
  }
  return {
    layers,
    given,
    port: given.port ?? DEFAULT_PORT,
    readOnly: given['read-only'] ?? false,
    reap: given.reap ?? false,
    answers: inForce['allow-answers'] || undefined,
    phone: phoneSettingsOf(layers, given),
    alerts: alertSettingsOf(given),
    remotes: inForce.remote ?? [],
    stateDir: stateFolderOf(process.platform, home, process.env),
    where: {
      claudeDirs: given['claude-dir'] ?? (given.configDir ? [given.configDir] : []),
      projectsDir: given['projects-dir'],
      sessionsDir: given['sessions-dir'],
      appDirs: appDirsOf(process.platform, home, process.env),
      agentDirs: agentDirsOf(given, home),
      home,
      roots: given.roots ?? [home],
    },
  };
}

/** A hub that is given Claude Code's folders reads no other agent's, unless it is given those too. */
function agentDirsOf(given: Options, home: string): Record<string, string> {
  const isConfined = given['claude-dir'] ?? given['projects-dir'];
  const dirs = OTHER_AGENTS.flatMap(([name, { variable }]) => {
    const usual = given.agentHomes?.[variable] ?? join(home, `.${name}`);
    const dir = given[`${name}-dir`] ?? (isConfined ? undefined : usual);
    return dir ? [[name, dir]] : [];
  });
  return Object.fromEntries(dirs);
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
    const missing = [given[flag] ?? []]
      .flat()
      .map(String)
      .find((dir) => !isFolder(dir));
    if (!missing) continue;
    const name = typed
      ? `--${flag}`
      : (variableFor(flag, process.env) ?? `--${flag} (${configPathIn(where.home)})`);
    // Without its `--cwd`, a session would start in the wrong folder.
    const remedy =
      typed && flag !== 'cwd'
        ? { lead: (w: { useDefaults: string }) => w.useDefaults, args: without }
        : undefined;
    throw new Problem((words) => words.missingFolder(name, missing), remedy);
  }
}

/** The names of the settings in which a running hub differs, whether asked for or by default. */
export function differences(ours: Settings, theirs: Settings): HubSetting[] {
  const [a, b] = [comparable(ours), comparable(theirs)];
  return [...HUB_FLAGS, 'roots' as const]
    .filter((name) => !isDeepStrictEqual(a[name], b[name]))
    .filter((name) => name !== 'claude-dir' || !haveSameProfiles(ours, theirs));
}

/** A flag is compared as it was given, unless it has a default or another flag bears on it. */
function comparable(settings: Settings): Partial<Record<HubSetting, unknown>> {
  const { given, port, answers, phone, where, remotes = [] } = settings;
  return {
    ...Object.fromEntries(HUB_FLAGS.map((flag) => [flag, given[flag] || undefined])),
    port,
    remote: remotes.toSorted(),
    'allow-answers': answers,
    listen: phone && !phone.lan ? phone.port : undefined,
    'listen-lan': phone?.lan ? phone.port : undefined,
    'listen-host': phone?.hosts ?? [],
    'listen-allow-modes': phone?.modes ?? USUAL_MODES,
    'claude-dir': where.claudeDirs,
    // A folder that doesn't exist holds no sessions, wherever it would be.
    ...Object.fromEntries(
      OTHER_AGENTS.map(([name]) => [`${name}-dir`, [where.agentDirs?.[name] ?? ''].find(isFolder)]),
    ),
    roots: where.roots,
  };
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
