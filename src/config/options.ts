import { delimiter, isAbsolute, resolve } from 'node:path';
import { OTHER_AGENTS } from '../agents/list.ts';
import type { Environment } from '../agents/source-config.ts';
import { misuse, Problem } from '../cli/problem.ts';
import { FLAG_NAMES, FLAGS, type Flag, type FlagValues, standsAlone } from './flags.ts';
import { expandHome, type PathContext } from './option-values.ts';

/** What one layer says: the command line, the environment or the config file. */
export interface Options extends FlagValues {
  roots?: string[];
  /** `CLAUDE_CONFIG_DIR`. */
  configDir?: string;
  /** The folders that other agents' own variables name, by variable. */
  agentHomes?: Record<string, string>;
}

/** Sets one flag from its text. `name` is how the user wrote it, for the message if it is wrong. */
export function setOption(
  options: Options,
  flag: Flag,
  text: string | undefined,
  name: string,
  from: PathContext,
): void {
  const { takes } = FLAGS[flag];
  if (!standsAlone(flag) && !text) throw misuse((words) => words.needsValue(name));
  // An input method that is left on types full-width letters and digits. Only a path may mean them.
  const typed = text ?? '1';
  const isVerbatim = takes.isPath || takes.isVerbatim;
  const value = takes.parse(isVerbatim ? typed : typed.normalize('NFKC'), name, from);
  const merged = takes.repeats ? [...new Set([options[flag] ?? [], value].flat())] : value;
  Object.assign(options, { [flag]: merged });
}

export function variableFor(flag: string, env: Environment): string | undefined {
  const suffix = flag.toUpperCase().replaceAll('-', '_');
  return [`ROOKERY_${suffix}`, `PIGEONHOLES_${suffix}`].find((name) => env[name]);
}

export function readEnvironment(env: Environment, from: PathContext): Options {
  const options: Options = {};
  const listIn = (name: string) => (env[name] ?? '').split(delimiter).filter(Boolean);
  for (const flag of FLAG_NAMES) {
    const name = FLAGS[flag].once ? undefined : variableFor(flag, env);
    if (!name) continue;
    const { isPath, repeats } = FLAGS[flag].takes;
    for (const text of isPath && repeats ? listIn(name) : [env[name]]) {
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
  const pathIn = (name: string) => resolve(expandHome(env[name] ?? '', from.home));
  if (env.CLAUDE_CONFIG_DIR) options.configDir = pathIn('CLAUDE_CONFIG_DIR');
  for (const [, { variable }] of OTHER_AGENTS) {
    if (env[variable]) options.agentHomes = { ...options.agentHomes, [variable]: pathIn(variable) };
  }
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
