import { delimiter, isAbsolute, resolve } from 'node:path';
import type { Environment } from '../sources/places.ts';
import type { Language } from '../text/language.ts';
import { type Bearings, expandHome, type Kind, parseValue } from './option-values.ts';
import { misuse, Problem } from './problem.ts';

/** What one layer says: the command line, the environment or the config file. */
export interface Options {
  port?: number;
  lang?: Language;
  demo?: boolean;
  'no-open'?: boolean;
  'read-only'?: boolean;
  reap?: boolean;
  'allow-answers'?: 'local' | 'all' | false;
  listen?: number | boolean;
  'listen-lan'?: number | boolean;
  'listen-host'?: string[];
  'listen-allow-modes'?: string;
  'claude-dir'?: string[];
  remote?: string[];
  'projects-dir'?: string;
  'sessions-dir'?: string;
  'new-key'?: boolean;
  force?: boolean;
  json?: boolean;
  csv?: boolean;
  days?: number;
  all?: boolean;
  help?: boolean;
  version?: boolean;
  roots?: string[];
  /** `CLAUDE_CONFIG_DIR`. */
  configDir?: string;
}

export type Flag = Exclude<keyof Options, 'roots' | 'configDir'>;

/** `once` flags describe a single run, so they have no variable and no place in the config file. */
export const FLAGS: Record<Flag, { kind: Kind; once?: true }> = {
  port: { kind: 'port' },
  lang: { kind: 'language' },
  demo: { kind: 'switch' },
  'no-open': { kind: 'switch' },
  'read-only': { kind: 'switch' },
  reap: { kind: 'switch' },
  'allow-answers': { kind: 'reach' },
  listen: { kind: 'listener' },
  'listen-lan': { kind: 'listener' },
  'listen-host': { kind: 'names' },
  'listen-allow-modes': { kind: 'modes' },
  'claude-dir': { kind: 'folders' },
  remote: { kind: 'hosts' },
  'projects-dir': { kind: 'folder' },
  'sessions-dir': { kind: 'folder' },
  'new-key': { kind: 'switch', once: true },
  force: { kind: 'switch', once: true },
  json: { kind: 'switch', once: true },
  csv: { kind: 'switch', once: true },
  days: { kind: 'days', once: true },
  all: { kind: 'switch', once: true },
  help: { kind: 'switch', once: true },
  version: { kind: 'switch', once: true },
};

export const FLAG_NAMES = Object.keys(FLAGS) as Flag[];
export const FOLDER_FLAGS = ['claude-dir', 'projects-dir', 'sessions-dir'] as const;
/** A value, where it takes one at all, is joined to it with `=`. */
export const standsAlone = (flag: Flag) =>
  ['switch', 'reach', 'listener'].includes(FLAGS[flag].kind);
const repeats = (flag: Flag) => ['folders', 'names', 'hosts'].includes(FLAGS[flag].kind);
export const isFlag = (name: string): name is Flag => Object.hasOwn(FLAGS, name);

/** Sets one flag from its text. `name` is how the user wrote it, for the message if it is wrong. */
export function setOption(
  options: Options,
  flag: Flag,
  text: string | undefined,
  name: string,
  from: Bearings,
): void {
  const { kind } = FLAGS[flag];
  if (!standsAlone(flag) && !text) throw misuse((words) => words.needsValue(name));
  const value = parseValue(kind, text ?? '1', name, from);
  const merged = repeats(flag) ? [...new Set([options[flag] ?? [], value].flat())] : value;
  Object.assign(options, { [flag]: merged });
}

export function variableFor(flag: string, env: Environment): string | undefined {
  const suffix = flag.toUpperCase().replaceAll('-', '_');
  return [`ROOKERY_${suffix}`, `PIGEONHOLES_${suffix}`].find((name) => env[name]);
}

export function readEnvironment(env: Environment, from: Bearings): Options {
  const options: Options = {};
  const listIn = (name: string) => (env[name] ?? '').split(delimiter).filter(Boolean);
  for (const flag of FLAG_NAMES) {
    const name = FLAGS[flag].once ? undefined : variableFor(flag, env);
    if (!name) continue;
    for (const text of FLAGS[flag].kind === 'folders' ? listIn(name) : [env[name]]) {
      setOption(options, flag, text, name, from);
    }
  }
  const rootsName = variableFor('roots', env);
  if (rootsName) {
    // A semicolon separates roots on every platform.
    const roots = listIn(rootsName)
      .flatMap((part) => part.split(';'))
      .filter(Boolean);
    options.roots = roots.map((root) => {
      const path = expandHome(root.trim(), from.home);
      if (isAbsolute(path)) return resolve(path);
      throw new Problem((words) => words.badRoot(rootsName, root), undefined, 2);
    });
  }
  if (env.CLAUDE_CONFIG_DIR)
    options.configDir = resolve(expandHome(env.CLAUDE_CONFIG_DIR, from.home));
  return options;
}

export function toArgs(options: Options): string[] {
  return FLAG_NAMES.flatMap((flag) => {
    const values = [options[flag] || []].flat();
    return values.flatMap((value) => {
      if (value === true) return `--${flag}`;
      return standsAlone(flag) ? `--${flag}=${value}` : [`--${flag}`, String(value)];
    });
  });
}
