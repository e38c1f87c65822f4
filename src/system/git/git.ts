// Runs git so that it only reads. A session can write its repository's config and attributes, so
// every way in which those can name a program is closed here. test/changes/read-only.test.js tries each.
import { randomUUID } from 'node:crypto';
import { dirname } from 'node:path';
import { printable } from '../../core/redact/clean.ts';
import type { DiffTrouble } from '../../core/session/session.ts';
import { LINE_LENGTH, SECOND } from '../../core/thresholds.ts';
import { run } from '../run.ts';

/** For all the calls of one reading together. */
const TIME_LIMIT = 20 * SECOND;
const MOST_BYTES = 32 * 2 ** 20;
/** Of git's own variables, these only say where the user's settings are. */
const KEPT_VARIABLES = /^GIT_(CONFIG_(GLOBAL|SYSTEM|NOSYSTEM)|EXEC_PATH)$/;

const SETTINGS = [
  'core.fsmonitor=',
  // A larger file counts as binary, so git doesn't compare its lines.
  'core.bigFileThreshold=16m',
  'diff.suppressBlankEmpty=false',
  'log.showSignature=false',
];
/** For every command that compares. git would look into a submodule with that one's own config. */
export const INERT = ['--no-ext-diff', '--no-textconv', '--ignore-submodules=dirty'];

export class GitFailure extends Error {
  readonly trouble: DiffTrouble;
  /** git's exit code, or the system's. */
  readonly code: number | string;

  constructor(code: number | string, said = '') {
    super(printable(said.replace(/^(fatal|error): /gm, ''), LINE_LENGTH));
    this.code = code;
    this.trouble = troubleOf(code, said);
  }
}

function troubleOf(code: number | string, said: string): DiffTrouble {
  if (code === 'ENOENT' || /xcode-select|xcrun/.test(said)) return 'no-git';
  if (code === 'ETIMEDOUT') return 'slow';
  return /not a git repository/.test(said) ? 'no-repository' : 'unreadable';
}

/** Gives what a command prints, or rejects with a `GitFailure`. */
export type Git = (args: string[], mostBytes?: number) => Promise<string>;

/** For the commands that exit with 1 when they find nothing. */
export function orNothing(error: unknown): string {
  if (error instanceof GitFailure && error.code === 1) return '';
  throw error;
}

export async function gitIn(root: string): Promise<Git> {
  const deadline = Date.now() + TIME_LIMIT;
  const env = environmentFor(root);
  const options = ['-C', root, '--work-tree=.', '--no-pager', '--literal-pathspecs'];
  options.push(...SETTINGS.flatMap((setting) => ['-c', setting]));
  const git: Git = async (args, mostBytes = MOST_BYTES) => {
    const limits = { timeLimit: Math.max(1, deadline - Date.now()), mostBytes };
    const { ok, code, stdout, stderr } = await run('git', [...options, ...args], {
      env,
      ...limits,
    });
    if (!ok) throw new GitFailure(code, stderr);
    return stdout;
  };
  // git has no switch for all filters, so each one is emptied by name.
  const list = ['config', '-z', '--name-only', '--get-regexp', '^filter\\.'];
  const filters = await git(list).catch(orNothing);
  if (filters.includes('\ufffd')) throw new GitFailure(128, 'A filter’s name is not UTF-8');
  for (const key of new Set(filters.split('\0').filter(Boolean))) {
    // `-c` would take a name's own `=` for the end of the key.
    options.push(...(key.includes('=') ? [`--config-env=${key}=NOTHING`] : ['-c', `${key}=`]));
  }
  return git;
}

function environmentFor(root: string): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^GIT_/i.test(name) || KEPT_VARIABLES.test(name),
  );
  return {
    ...Object.fromEntries(inherited),
    GIT_OPTIONAL_LOCKS: '0',
    GIT_CEILING_DIRECTORIES: dirname(root),
    // A partial clone would fetch what it lacks, through a program that its config names.
    GIT_NO_LAZY_FETCH: '1',
    // The same for a git that is too old for that: the one protocol allowed is one that nobody knows.
    GIT_ALLOW_PROTOCOL: randomUUID(),
    LC_ALL: 'C',
    NOTHING: '',
  };
}
