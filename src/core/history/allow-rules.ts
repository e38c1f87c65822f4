// Which permission rules the review may suggest.
import { isShell } from '../redact/command.ts';

const SCRIPTS = ['test', 'build', 'lint', 'check', 'typecheck'];
const each = (program: string, endings: string[]) => endings.map((end) => `${program} ${end}`);

/**
 * Whole commands, and so rules with no wildcard: nearly every one of these programs has a flag
 * that runs another or overwrites a file, such as `go test -exec` or `pytest --basetemp`.
 * `git status`, `ls` and their like are missing because Claude Code doesn't ask about them.
 */
export const HARMLESS_COMMANDS = [
  ...['npm run', 'pnpm', 'pnpm run', 'yarn', 'bun run'].flatMap((runner) => each(runner, SCRIPTS)),
  ...each('npm', ['test', 'ls', 'outdated']),
  'bun test',
  ...each('npx', ['tsc --noEmit', 'vitest run', 'jest', 'eslint .']),
  ...['pytest', 'python -m pytest', 'uv run pytest'].flatMap((run) => [run, `${run} -q`]),
  'ruff check .',
  'mypy .',
  ...each('cargo', ['test', 'build', 'check', 'clippy']),
  ...each('go', ['test ./...', 'build ./...', 'vet ./...']),
  ...each('make', ['test', 'build', 'lint', 'check']),
  ...['dotnet', 'swift', './gradlew'].flatMap((program) => each(program, ['test', 'build'])),
  'mvn test',
  'mix test',
  'bundle exec rspec',
  ...each('gh', ['pr list', 'pr status', 'pr view', 'pr checks', 'run list']),
];

const HARMLESS = new Set(HARMLESS_COMMANDS);
const SPACED = HARMLESS_COMMANDS.map((known) => ` ${known} `);

const LONGEST_COMMAND = 2000;
/** What Claude Code lets through around an allowed command: a `cd` within the project, and a trim. */
const BEFORE = /^cd (?!\S*\.\.)\w[\w./-]* && /;
const AFTER = /(?: 2>&1)?(?: \| (?:head|tail)(?: -n? ?\d+)?)?$/;

/** The rule that would have spared the user this call's prompt, if it is one that we suggest. */
export function ruleFor(tool: string, command: string | undefined, cwd?: string) {
  if (!isShell(tool) || !command || command.length > LONGEST_COMMAND) return undefined;
  const here = spellingsOf(cwd ?? '')
    .map((folder) => `cd ${folder} && `)
    .find((start) => command.startsWith(start));
  const rest = here ? command.slice(here.length) : command.replace(BEFORE, '');
  const bare = rest.replace(AFTER, '').trim();
  return HARMLESS.has(bare) ? `${tool}(${bare})` : undefined;
}

/** Without quotes, a folder with a space is two words. */
const spellingsOf = (folder: string) => [
  `"${folder}"`,
  `'${folder}'`,
  ...(/\s/.test(folder) ? [] : [folder]),
];

/** Every rule that a refusal of this command speaks against, whatever else it went on to say. */
export function rulesWithin(tool: string, command: string): string[] {
  if (!isShell(tool)) return [];
  const words = ` ${command.slice(0, LONGEST_COMMAND).replace(/[\s;&|()]+/g, ' ')} `;
  const spoken = SPACED.filter((known) => words.includes(known));
  return spoken.map((known) => `${tool}(${known.trim()})`);
}

/** Undefined for a rule that an earlier release stored and this one no longer suggests. */
export function commandAllowedBy(rule: string): string | undefined {
  const [, tool = '', command = ''] = /^(\w+)\((.*)\)$/.exec(rule) ?? [];
  return isShell(tool) && HARMLESS.has(command) ? command : undefined;
}
