import { homedir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { printable } from '../core/clean.ts';
import { version } from '../core/version.ts';
import { type CommandName, parseArguments } from './arguments.ts';
import { readConfig } from './config-file.ts';
import type { Invocation } from './invocation.ts';
import { languageOf } from './language.ts';
import { type Options, readEnvironment } from './options.ts';
import { Problem } from './problem.ts';
import { checkFolders, settle } from './settings.ts';
import { WORDS } from './words.ts';

// Loaded on demand, so that `status` in a status bar doesn't pay for the server.
const COMMANDS: Record<CommandName, () => Promise<{ run(invocation: Invocation): Promise<void> }>> =
  {
    serve: () => import('./commands/serve.ts'),
    inbox: () => import('./commands/inbox.ts'),
    list: () => import('./commands/list.ts'),
    status: () => import('./commands/status.ts'),
    next: () => import('./commands/next.ts'),
    why: () => import('./commands/why.ts'),
    review: () => import('./commands/review.ts'),
    doctor: () => import('./commands/doctor.ts'),
    open: () => import('./commands/open.ts'),
    stop: () => import('./commands/stop.ts'),
    restart: () => import('./commands/restart.ts'),
    install: () => import('./commands/install.ts'),
    uninstall: () => import('./commands/uninstall.ts'),
  };

const args = process.argv.slice(2);
let chosen: string | undefined =
  /(?:^| )--lang[= ](\w+)/.exec(args.join(' '))?.[1] ??
  (process.env.ROOKERY_LANG || process.env.PIGEONHOLES_LANG);

const language = () => languageOf(chosen);

async function main(): Promise<void> {
  const distDir = fileURLToPath(new URL('.', import.meta.url));
  // Not for people, and it must answer whatever the config file holds.
  if (args[0] === 'bridge') {
    const { run } = await import('./commands/bridge.ts');
    return run({
      operands: args.slice(1),
      language: language(),
      words: WORDS[language()],
      distDir,
    });
  }
  const home = homedir();
  const from = { home, base: process.cwd() };
  const { command, operands, flags } = parseArguments(args, from);
  if (flags.version) return console.log(version);
  if (flags.help) return console.log(WORDS[language()].help);

  const settings = settle(
    { flags, env: readEnvironment(process.env, from), config: configFor(command, home) },
    home,
  );
  chosen = settings.given.lang;
  // `doctor` reports a missing folder, and `stop` has no use for one.
  if (command !== 'doctor' && command !== 'stop') {
    checkFolders(settings, command === 'serve' ? [] : [command, ...operands]);
  }
  const { run } = await COMMANDS[command]();
  await run({ operands, settings, language: language(), words: WORDS[language()], distDir });
}

/** A mistake in the file must not take away the two commands that help to recover from one. */
function configFor(command: CommandName, home: string): Options {
  try {
    return readConfig(home);
  } catch (error) {
    if (!(error instanceof Problem) || (command !== 'stop' && command !== 'doctor')) throw error;
    console.error(printable(error.word(WORDS[language()]), 1000));
    return {};
  }
}

// As in `rookery list | head`.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

main().catch((error) => {
  console.error(error instanceof Problem ? error.explain(WORDS[language()]) : error);
  process.exitCode = error instanceof Problem ? error.exitCode : 1;
});
