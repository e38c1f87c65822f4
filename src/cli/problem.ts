import { basename, dirname, join } from 'node:path';
import { printable } from '../core/clean.ts';
import { quoteFor } from '../core/shell.ts';
import type { Words } from './words.ts';

export interface Remedy {
  lead: (words: Words) => string;
  args: string[];
}

export const SEE_HELP: Remedy = { lead: (words) => words.seeHelp, args: ['--help'] };

/** Something the user can put right. It is worded late, since it may be the language that is wrong. */
export class Problem extends Error {
  readonly word: (words: Words) => string;
  readonly remedy?: Remedy;
  readonly exitCode: number;

  constructor(word: (words: Words) => string, remedy?: Remedy, exitCode = 1) {
    super('A problem for the user to put right');
    this.word = word;
    this.remedy = remedy;
    this.exitCode = exitCode;
  }

  explain(words: Words): string {
    const cause = printable(this.word(words), 1000);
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

/** Starts the way this run was started, so that it works when pasted. */
export function commandLine(args: string[], env = process.env): string {
  const quoted = args.map((arg) => printable(quoteFor(process.platform, arg), 2000));
  const viaNpmStart = env.npm_package_name === 'rookery' && env.npm_lifecycle_event === 'start';
  if (viaNpmStart) return ['npm start', ...(args.length > 0 ? ['--'] : []), ...quoted].join(' ');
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
