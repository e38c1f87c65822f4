// What another machine's hub runs here through ssh: `rookery bridge PROTOCOL [attach ID]`.
import { homedir, hostname } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { readConfig } from '../../config/config-file.ts';
import { readEnvironment } from '../../config/options.ts';
import { checkFolders, settle } from '../../config/settings.ts';
import { printable } from '../../core/redact/clean.ts';
import { isPortFree } from '../../hub/server/listen.ts';
import { BRIDGE_FAILED, GREETING, PROTOCOL } from '../../remote/bridge.ts';
import { wasStopped } from '../../store/address.ts';
import { stateFolderOf } from '../../store/state-folder.ts';
import { runHere } from '../../system/terminal/run-here.ts';
import { openResultInFull } from '../../text/phrases.ts';
import { inTurn, startInBackground } from '../hub/background.ts';
import { relay } from '../hub/relay.ts';
import { findHub, type RunningHub } from '../hub/running-hub.ts';
import type { Invocation } from '../invocation.ts';
import { Problem } from '../problem.ts';

type Call = Omit<Invocation, 'settings'>;

export async function run(call: Call): Promise<void> {
  const { operands, words } = call;
  const [protocol, errand, id] = operands;
  // The caller learns from this which of the two has to be upgraded.
  if (protocol !== `${PROTOCOL}`) return void process.stdout.write(GREETING);
  const home = homedir();
  // Where Claude Code's installer and npm put `claude`. A shell that ssh starts may have neither.
  const usual = [join(home, '.local', 'bin'), dirname(process.execPath)];
  process.env.PATH = [process.env.PATH, ...usual].filter(Boolean).join(delimiter);
  try {
    const isAttach = errand === 'attach' && id;
    if (errand && !isAttach) throw new Problem((w) => w.strayWord(errand));
    const stateDir = stateFolderOf(process.platform, home, process.env);
    const hub = (await findHub(stateDir)) ?? (await startHub(call, home));
    if (isAttach) return await attach(hub, id, call);
    process.stdout.write(GREETING);
    await relay(stateDir);
    process.exit();
  } catch (error) {
    // On one line, since the last is the one that is shown.
    console.error(printable(error instanceof Problem ? error.word(words) : `${error}`, 1000));
    process.exitCode = BRIDGE_FAILED;
  }
}

async function startHub(call: Call, home: string): Promise<RunningHub> {
  const env = readEnvironment(process.env, { home, base: home });
  const settings = settle({ flags: { demo: false }, env, config: readConfig(home) }, home);
  if (wasStopped(settings.stateDir)) throw new Problem((w) => w.remotes.wasStopped);
  checkFolders(settings, ['open']);
  return inTurn(settings.stateDir, async (running) => {
    if (running) return running;
    // Another user of a shared machine may have the usual port, or Windows may, beside WSL.
    while (!settings.given.port && !(await isPortFree(settings.port))) settings.port += 1;
    return startInBackground({ ...call, settings }, 'open');
  });
}

/** The session's profile and folder are looked up here, so that the caller need send only its id. */
async function attach({ api }: RunningHub, id: string, { words }: Call) {
  const opened = await api.openOrRun(id);
  if (opened.outcome !== 'run') {
    // The user is reading this on another machine.
    console.log(`${hostname()}: ${openResultInFull(words, opened)}`);
    process.exitCode = 1;
    return;
  }
  const code = await runHere(opened.command);
  if (code === 'ENOENT') throw new Problem((w) => w.noProgram(`${opened.command.words[0]}`));
  process.exitCode = typeof code === 'number' ? code : 1;
}
