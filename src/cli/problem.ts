import { basename, dirname, join } from 'node:path';
import { printable } from '../core/redact/clean.ts';
import { quoteFor } from '../core/shell.ts';
import type { Words } from './output/words.ts';

export interface Remedy {
  lead: (words: Words) => string;
  args: string[];
}

export const SEE_HELP: Remedy = { lead: (words) => words.seeHelp, args: ['--help'] };

/**
 * An error that the user can put right. It is worded when printed, since the language may be the
 * fault.
 */
export class Problem extends Error {
  readonly word: (words: Words) => string;
  readonly remedy?: Remedy;
  readonly exitCode: number;
  /** Lines to print under the cause. */
  details: string[] = [];

  constructor(word: (words: Words) => string, remedy?: Remedy, exitCode = 1) {
    super('A problem for the user to put right');
    this.word = word;
    this.remedy = remedy;
    this.exitCode = exitCode;
  }

  explain(words: Words): string {
    const cause = [printable(this.word(words), 1000), ...this.details].join('\n');
    if (!this.remedy) return cause;
    return `${cause}\n${this.remedy.lead(words)}\n\n  ${commandLine(this.remedy.args)}\n`;
  }
}

export const misuse = (word: Problem['word'], remedy = SEE_HELP) => new Problem(word, remedy, 2);

/** For an error of the system's, met while writing in the state folder. */
export function stateProblem({ code, path }: NodeJS.ErrnoException, stateDir: string): Problem {
  const isFull = code === 'ENOSPC' || code === 'EDQUOT';
  return new Problem((words) =>
    isFull ? words.diskFull(stateDir) : words.stateUnusable(path ?? stateDir, `${code}`),
  );
}

export function inStateFolder<Result>(stateDir: string, work: (dir: string) => Result): Result {
  try {
    return work(stateDir);
  } catch (error) {
    throw stateProblem(error as NodeJS.ErrnoException, stateDir);
  }
}

/** The table of flags can't be asked, since it imports this file. A test holds the two together. */
const withoutSecret = (arg: string, index: number, args: string[]) =>
  args[index - 1] === '--push' ? 'URL' : arg.replace(/^--push=.*/s, '--push=URL');

/** A command line that starts the way this run was started, so that it works when pasted. */
export function commandLine(args: string[], env = process.env): string {
  const quoted = args
    .map(withoutSecret)
    .map((arg) => printable(quoteFor(process.platform, arg), 2000));
  const isInClone =
    env.npm_package_name === 'rookery' && /^(start|demo)$/.test(env.npm_lifecycle_event ?? '');
  if (isInClone) return ['npm start', ...(args.length > 0 ? ['--'] : []), ...quoted].join(' ');
  return [programOf(process.argv[1] ?? '', env), ...quoted].join(' ');
}

/** Whoever has only the plugin, or only npx, has no `rookery` on PATH. */
function programOf(script: string, env: NodeJS.ProcessEnv): string {
  if (basename(script) === 'errand.js') {
    return `node ${quoteFor(process.platform, join(dirname(script), 'rookery.js'))}`;
  }
  const viaNpx = env.npm_command === 'exec' && /\.bin[\\/]rookery$/.test(script);
  return viaNpx ? quoteFor(process.platform, script) : 'rookery';
}
