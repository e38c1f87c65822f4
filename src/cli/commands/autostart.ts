import { existsSync, mkdirSync, realpathSync, rmdirSync, rmSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, isAbsolute, join, resolve } from 'node:path';
import { OTHER_AGENTS } from '../../agents/list.ts';
import { HUB_FLAGS } from '../../config/flags.ts';
import { readable } from '../../core/redact/clean.ts';
import { SECOND } from '../../core/thresholds.ts';
import { loginCopyIn, writeCopy } from '../../store/plugin-copy.ts';
import { writePrivateFile } from '../../store/state-folder.ts';
import { type LoginItem, loginItemFor } from '../../system/autostart.ts';
import { findProgram } from '../../system/launch.ts';
import { run as runProgram } from '../../system/run.ts';
import { settings as en } from '../../text/en/settings.ts';
import { settings as ja } from '../../text/ja/settings.ts';
import { ensureHub, stopHub } from '../hub/background.ts';
import { findHub } from '../hub/running-hub.ts';
import type { Invocation } from '../invocation.ts';
import { commandLine, misuse, Problem } from '../problem.ts';

const WORDS = { en: en.autostart, ja: ja.autostart };

/** What a login does not set as the user's shell does. Settings belong in the config file instead. */
const CARRIED = [
  ...['ROOKERY_ROOTS', 'CLAUDE_CONFIG_DIR', 'XDG_CONFIG_HOME', 'TMUX_TMPDIR', 'LANG', 'LC_ALL'],
  ...OTHER_AGENTS.map(([, { variable }]) => variable),
];

export async function run(invocation: Invocation): Promise<void> {
  const { operands, settings, language } = invocation;
  const [choice] = operands;
  const words = WORDS[language];
  const item = loginItemFor(process.platform, settings.where.home, process.env);
  try {
    if (choice === 'on') await turnOn(item, invocation);
    else if (choice === 'off') await turnOff(item, invocation);
    else if (choice !== undefined)
      throw misuse(() => words.usage, { lead: (w) => w.forExample, args: ['autostart', 'on'] });
  } catch (error) {
    const { code, path } = error as NodeJS.ErrnoException;
    throw code ? new Problem((w) => w.cannotWrite(path ?? item.path, code)) : error;
  }
  console.log(existsSync(item.path) ? words.isOn(item.path) : words.isOff);
}

async function turnOn(item: LoginItem, invocation: Invocation): Promise<void> {
  const { settings, language, distDir } = invocation;
  const { stateDir } = settings;
  const { path, link, manager } = item;
  const words = WORDS[language];
  if (manager && !findProgram(manager)) throw new Problem(() => words.noManager(manager));

  const hub = await findHub(stateDir);
  const own = [settings, hub?.settings].flatMap((one) => [one?.layers.flags, one?.layers.env]);
  const notKept = HUB_FLAGS.filter(
    (flag) => own.some((layer) => layer?.[flag]) && !(flag in settings.layers.config),
  ).map((flag) => `--${flag}`);

  await stop(item, stateDir);
  const copy = loginCopyIn(stateDir);
  writeCopy(stateDir, distDir, copy);
  const carried = Object.entries(process.env).filter(([name]) => CARRIED.includes(name));
  const env = { ...Object.fromEntries(carried), ROOKERY_HOME: stateDir, PATH: loginPath() };
  const args = [join(copy, 'dist', 'login-hub.js'), resolve(`${process.argv[1]}`)];
  mkdirSync(dirname(link ?? path), { recursive: true });
  writePrivateFile(path, item.textFor({ args, env }));
  // Made here, since over `su` or a bare ssh login the manager can't be reached to make it.
  if (link && !existsSync(link)) symlinkSync(path, link);

  if (notKept.length > 0)
    console.log(`${words.notKept(notKept.join(', '))} ${commandLine(['config', 'add'])} FLAG`);
  if (!manager) await ensureHub(invocation, 'open');
  const failure = await tell(item, item.start);
  if (failure) {
    const undo = { lead: () => words.toUndo, args: ['autostart', 'off'] };
    throw new Problem(() => words.notStarted(path, failure), undo);
  }
}

async function turnOff(item: LoginItem, { settings }: Invocation): Promise<void> {
  const wasOn = existsSync(item.path);
  await stop(item, settings.stateDir);
  for (const path of [item.link, item.path, loginCopyIn(settings.stateDir)]) {
    if (path) rmSync(path, { recursive: true, force: true });
  }
  if (!wasOn) return;
  // The folders that were made for the link, if nothing else has come to live in them.
  if (item.link) removeEmpty(dirname(item.link), 3);
  await tell(item, item.forget);
}

/** A hub that runs from the copy has to stop before that is replaced or removed. */
async function stop(item: LoginItem, stateDir: string): Promise<void> {
  if (existsSync(item.path)) await tell(item, item.stop);
  const hub = await findHub(stateDir);
  if (hub?.distDir && resolve(hub.distDir, '..') === loginCopyIn(stateDir)) await stopHub(hub);
}

/** Returns what the service manager said, if it refused. */
async function tell({ manager = '' }: LoginItem, commands: string[][]) {
  for (const args of commands) {
    const { ok, stderr, code } = await runProgram(manager, args, { timeLimit: 30 * SECOND });
    if (!ok) return readable(stderr) || `${manager}: ${code}`;
  }
  return undefined;
}

/** The shell's PATH, which finds the agents, and then where an upgrade may put them or Node. */
function loginPath(): string {
  const { PATH = '', HOME } = process.env;
  const ours = dirname(process.execPath);
  const node = findProgram('node');
  const first = node && realpathSync(node) === realpathSync(process.execPath) ? [] : [ours];
  const usual = [`${HOME}/.local/bin`, '/opt/homebrew/bin', '/usr/local/bin', '/usr/bin', '/bin'];
  const last = process.platform === 'win32' ? [] : usual;
  // npm and npx add the folders of whatever project they were run in.
  const isLasting = (folder: string) => isAbsolute(folder) && !/node_modules.\.bin$/.test(folder);
  const folders = [...first, ...PATH.split(delimiter), ours, ...last].filter(isLasting);
  return [...new Set(folders)].join(delimiter);
}

function removeEmpty(folder: string, levels: number): void {
  try {
    if (existsSync(folder)) rmdirSync(folder);
    if (levels > 1) removeEmpty(dirname(folder), levels - 1);
  } catch {
    // It holds something of the user's.
  }
}
