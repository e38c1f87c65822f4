import { homedir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArguments } from '../config/arguments.ts';
import { type CommandName, COMMANDS as RULES } from '../config/commands.ts';
import { readConfig } from '../config/config-file.ts';
import { type Options, readEnvironment } from '../config/options.ts';
import { checkFolders, settle } from '../config/settings.ts';
import { printable } from '../core/redact/clean.ts';
import { version } from '../core/version.ts';
import type { Invocation } from './invocation.ts';
import { languageOf } from './output/language.ts';
import { WORDS } from './output/words.ts';
import { Problem } from './problem.ts';
import { workingFolder } from './working-folder.ts';

// Loaded on demand, so that `status` in a status bar doesn't pay for the server.
const COMMANDS: Record<CommandName, () => Promise<{ run(invocation: Invocation): Promise<void> }>> =
  {
    serve: () => import('./commands/serve.ts'),
    inbox: () => import('./commands/inbox.ts'),
    list: () => import('./commands/list.ts'),
    status: () => import('./commands/status.ts'),
    next: () => import('./commands/go.ts'),
    go: () => import('./commands/go.ts'),
    why: () => import('./commands/why.ts'),
    new: () => import('./commands/new.ts'),
    send: () => import('./commands/send.ts'),
    wait: () => import('./commands/wait.ts'),
    show: () => import('./commands/show.ts'),
    diff: () => import('./commands/diff.ts'),
    restore: () => import('./commands/restore.ts'),
    completion: () => import('./commands/completion.ts'),
    search: () => import('./commands/search.ts'),
    review: () => import('./commands/review.ts'),
    doctor: () => import('./commands/doctor.ts'),
    notify: () => import('./commands/notify.ts'),
    open: () => import('./commands/open.ts'),
    stop: () => import('./commands/stop.ts'),
    restart: () => import('./commands/restart.ts'),
    config: () => import('./commands/config.ts'),
    autostart: () => import('./commands/autostart.ts'),
    install: () => import('./commands/install.ts'),
    uninstall: () => import('./commands/uninstall.ts'),
  };

const args = process.argv.slice(2);
let chosen: string | undefined =
  /(?:^| )--lang[= ](\w+)/.exec(args.join(' '))?.[1] ??
  (process.env.ROOKERY_LANG || process.env.PIGEONHOLES_LANG);

const language = () => languageOf(chosen);

async function main(): Promise<void> {
  const base = workingFolder();
  const distDir = fileURLToPath(new URL('.', import.meta.url));
  // `bridge` is run by another hub, and must answer even if the config file is wrong.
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
  const from = { home, base };
  const { command, operands, text, flags } = parseArguments(args, from);
  if (flags.version) return console.log(version);
  if (flags.help) return console.log(WORDS[language()].help);

  const settings = settle(
    { flags, env: readEnvironment(process.env, from), config: configFor(command, home) },
    home,
  );
  chosen = settings.given.lang;
  if (!RULES[command].mends) {
    checkFolders(settings, command === 'serve' ? [] : [command, ...operands]);
  }
  const { run } = await COMMANDS[command]();
  await run({ operands, text, settings, language: language(), words: WORDS[language()], distDir });
}

/** A mistake in the file must not take away the commands that help to recover from one. */
function configFor(command: CommandName, home: string): Options {
  try {
    return readConfig(home);
  } catch (error) {
    if (!(error instanceof Problem) || !RULES[command].mends) throw error;
    // `config` names the mistake itself, unless it takes it out.
    if (command !== 'config') console.error(printable(error.word(WORDS[language()]), 1000));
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
