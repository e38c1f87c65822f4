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
const WRAPPERS = new Set(['sudo', 'env', 'time', 'nohup', 'exec', 'command', 'timeout', 'nice']);
const PREAMBLES = new Set(['cd', 'pushd', 'export', 'set', 'source', '.']);
const WORD = /(?:"(?:\\.|[^"\\])*"?|'[^']*'?|\$\([^)]*\)?|`[^`]*`?|\\.|[^\s"'`;&|(){}])+|[;&|\n]/g;

export interface CommandName {
  /** Such as `npm test`, or undefined when no plain program name can be told. */
  name?: string;
  isTest: boolean;
}

export function nameCommand(command: string): CommandName {
  const [first = '', ...rest] = mainWords(command.slice(0, 2000));
  const program = lastName(first.replace(/^["']|["']$/g, '')).replace(/\.(exe|cmd)$/i, '');
  if (!/^[a-z][\w.+-]{0,29}$/i.test(program)) return { isTest: false };
  const subcommand = SUBCOMMANDS.get(program)?.has(rest[0] ?? '') ? rest[0] : undefined;
  const runs = subcommand === 'run' || subcommand === 'exec' || rest[0] === '-m';
  const runner = runs ? rest[1]?.split(':')[0] : subcommand;
  return {
    name: subcommand ? `${program} ${subcommand}` : program,
    isTest: TEST_RUNNERS.has(runner ?? '') || (program !== 'test' && TEST_RUNNERS.has(program)),
  };
}

/** The words from the first real program on, past `cd x &&`, `A=b`, comments and wrappers. */
function mainWords(command: string): string[] {
  const words: string[] = command.replace(/^\s*#.*$/gm, '').match(WORD) ?? [];
  let inPreamble = false;
  for (const [index, word] of words.entries()) {
    if (/^[;&|\n]$/.test(word)) inPreamble = false;
    else if (PREAMBLES.has(word)) inPreamble = true;
    else if (inPreamble || WRAPPERS.has(word) || /^(\w+=|\d+[smh]?$)/.test(word)) continue;
    else return words.slice(index);
  }
  return [];
}
