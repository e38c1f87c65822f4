// Names a shell command by its programs. Arguments and values never leave this file: any may be a secret.
import {
  type Command,
  forEachChild,
  parse,
  type SyntaxNode,
  type Word,
  type WordPart,
} from 'unbash';
import { lastName } from './clean.ts';

const PACKAGES = 'test run install ci add remove update build start publish exec lint audit';
/** Only these words are shown after a program: any other could be a path or a value. */
const SUBCOMMANDS = new Map(
  Object.entries({
    npm: PACKAGES,
    pnpm: PACKAGES,
    yarn: PACKAGES,
    bun: PACKAGES,
    deno: 'test run task lint fmt check',
    npx: 'vitest jest playwright tsc eslint biome prettier vite',
    git: `add blame branch checkout cherry-pick clone commit diff fetch grep log merge mv pull push
      rebase reset restore rm show stash status switch tag worktree`,
    gh: 'pr issue run repo release api workflow',
    cargo: 'test build check clippy fmt run bench add doc',
    go: 'test build run vet mod generate',
    docker: 'build compose run exec ps logs pull push',
    kubectl: 'get describe apply logs delete rollout exec',
    terraform: 'init plan apply validate fmt',
    make: 'test build check lint clean install',
    pip: 'install uninstall list',
    uv: 'run sync add pip',
    poetry: 'run install add',
    bundle: 'exec install',
    dotnet: 'test build run restore',
    mvn: 'test package verify install',
    gradle: 'test build',
    gradlew: 'test build',
    swift: 'test build',
    mix: 'test compile',
  }).map(([program, words]) => [program, new Set(words.split(/\s+/))]),
);

const TEST_RUNNERS = new Set(['test', 'pytest', 'vitest', 'jest', 'rspec', 'phpunit', 'ctest']);
const BUILDERS = new Set('build compile package tsc make ninja msbuild xcodebuild'.split(' '));
/** Programs that run the program named after them. */
const WRAPPERS = new Set('sudo env time nohup exec command timeout nice xargs'.split(' '));
/** Builtins that only prepare the shell, and would crowd out what the command is for. */
const PREAMBLES = new Set('cd pushd popd export set unset local declare readonly true'.split(' '));
/** Syntax that holds data. A substitution in there can't be told from a secret with a backtick. */
const DATA = new Set(['Word', 'Assignment', 'Redirect', 'HereDoc', 'HereString']);
const PROGRAM = /^[a-z][\w.+-]{0,29}$/i;
const LONGEST_COMMAND = 50_000;
const MOST_PROGRAMS = 6;
/** Stands for the programs of a chain that can't be told, so that the rest don't pass for all. */
const MORE = '…';

export type Shell = 'Bash' | 'PowerShell';
export const isShell = (tool: string): tool is Shell => tool === 'Bash' || tool === 'PowerShell';

export interface CommandName {
  /** Such as `rm, git push`, or undefined when no program can be told for certain. */
  name?: string;
  isTest: boolean;
  isBuild?: boolean;
}

const UNKNOWN: CommandName = { isTest: false };

export function nameCommand(command: string, shell: Shell = 'Bash'): CommandName {
  if (command.length > LONGEST_COMMAND) return UNKNOWN;
  const programs = shell === 'Bash' ? bashPrograms(command) : powerShellPrograms(command);
  const names = [...new Set(programs.flatMap(({ name }) => name ?? []))];
  if (names.length === 0) return UNKNOWN;
  const isPartial = names.length > MOST_PROGRAMS || programs.some(({ name }) => !name);
  return {
    name: [...names.slice(0, MOST_PROGRAMS), ...(isPartial ? [MORE] : [])].join(', '),
    isTest: programs.some(({ isTest }) => isTest),
    isBuild: programs.some(({ isBuild }) => isBuild),
  };
}

function bashPrograms(source: string): CommandName[] {
  const script = parse(source);
  const programs: CommandName[] = [];
  const visit = (node: SyntaxNode) => {
    if (node.type === 'Command') programs.push(...programOf(node, source));
    else if (!DATA.has(node.type)) forEachChild(node, visit);
  };
  visit(script);
  if (hasSubstitution(script)) programs.push(UNKNOWN);
  return script.errors?.length ? [] : programs;
}

/** `$(cat <<` doesn't count: it is how a commit's message is quoted. */
function hasSubstitution(node: SyntaxNode): boolean {
  if (node.type === 'CommandExpansion' || node.type === 'ProcessSubstitution') {
    return !node.text.startsWith('$(cat <<');
  }
  let isFound = false;
  forEachChild(node, (child) => {
    isFound ||= hasSubstitution(child);
  });
  return isFound;
}

/** PowerShell reads like Bash only up to its first quote, variable, bracket or comment. */
function powerShellPrograms(source: string): CommandName[] {
  const [plain = ''] = source.split(/["'`‘-„$@({[#<]|--%/, 1);
  const programs = bashPrograms(plain.replaceAll('\\', '/').replace(/[\s;|&>]+$/, ''));
  const goesOn = /[;|&\n]/.test(source.slice(plain.trimEnd().length - 1).trim());
  return goesOn ? [...programs, UNKNOWN] : programs;
}

/** Empty for a command that only assigns or prepares. */
function programOf(command: Command, source: string): CommandName[] {
  if (!command.name) return [];
  // In `TOKEN= abc ./deploy`, `curl host?a=1&abc` and `login -pa;bc`, a slip makes a program of a value.
  const isGlued = /[^\s;&|][;&|]$/.test(source.slice(Math.max(0, command.pos - 2), command.pos));
  const isSlip =
    command.prefix.some((part) => part.type === 'Assignment' && part.text.endsWith('=')) ||
    (isGlued && (command.args.length === 0 || source[command.pos - 1] === '&'));
  if (isSlip) return [UNKNOWN];
  const words = [command.name, ...command.args].map((word) =>
    word.type === 'Word' ? literalOf(word) : undefined,
  );
  const [first, script = ''] = words;
  if (first === '.' || first === 'source') {
    return lastName(script) === 'activate' ? [] : [{ name: 'source', isTest: false }];
  }
  if (first === ':' || first === '[' || PREAMBLES.has(first ?? '')) return [];
  return [nameWords(words)];
}

function nameWords([first = '', ...rest]: (string | undefined)[]): CommandName {
  const program = lastName(first).replace(/\.(exe|cmd)$/i, '');
  if (!PROGRAM.test(program) || first.includes('=')) return UNKNOWN;
  const wrapped = WRAPPERS.has(program) ? wrappedBy(program, rest) : undefined;
  if (wrapped?.name) return wrapped;
  const subcommand = SUBCOMMANDS.get(program)?.has(rest[0] ?? '') ? rest[0] : undefined;
  const runs = subcommand === 'run' || subcommand === 'exec' || rest[0] === '-m';
  const runner = runs ? rest[1]?.split(':')[0] : subcommand;
  return {
    name: subcommand ? `${program} ${subcommand}` : program,
    isTest: TEST_RUNNERS.has(runner ?? '') || (program !== 'test' && TEST_RUNNERS.has(program)),
    isBuild: BUILDERS.has(runner ?? program),
  };
}

/** A wrapper's flag may take a value, so nothing is named past one. */
function wrappedBy(wrapper: string, words: (string | undefined)[]): CommandName {
  const operand = wrapper === 'timeout' ? /^[\d.]+[smhd]?$/ : /^\w+=./s;
  const start = words.findIndex((word) => !operand.test(word ?? ''));
  const rest = start < 0 ? [] : words.slice(start);
  return /^-|=/.test(rest[0] ?? '') ? UNKNOWN : nameWords(rest);
}

/** The word's value, unless the shell would compute some of it. */
function literalOf({ parts = [], value }: Word): string | undefined {
  return parts.every(isLiteral) ? value : undefined;
}

function isLiteral(part: WordPart): boolean {
  if (part.type === 'DoubleQuoted') return part.parts.every(isLiteral);
  return part.type === 'Literal' || part.type === 'SingleQuoted';
}
