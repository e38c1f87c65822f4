// The entry of the hub that starts at login: `login-hub.js INSTALLED`. It runs from a copy, and hands
// over to the installed command unless that is older or gone. So an upgrade takes effect, and one that
// moves the package breaks nothing.
import { readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { format } from 'node:util';
import { readConfig } from '../../config/config-file.ts';
import { readEnvironment } from '../../config/options.ts';
import { checkFolders, settle } from '../../config/settings.ts';
import { isOlder, version } from '../../core/version.ts';
import { Taken } from '../../hub/server/listen.ts';
import { addToLog } from '../../store/hub-log.ts';
import { stateFolderOf } from '../../store/state-folder.ts';
import { languageOf } from '../output/language.ts';
import { WORDS } from '../output/words.ts';
import { Problem } from '../problem.ts';
import { launchHub } from './launch.ts';
import { findHub } from './running-hub.ts';
import { phonePortProblem, portProblem } from './taken-ports.ts';

const home = homedir();
const stateDir = stateFolderOf(process.platform, home, process.env);

function installedEntry(command = ''): string | undefined {
  try {
    const distDir = join(realpathSync(command), '..');
    const manifest = JSON.parse(readFileSync(join(distDir, '..', 'package.json'), 'utf8'));
    const entry = realpathSync(join(distDir, 'login-hub.js'));
    return isOlder(manifest.version, version) || entry === process.argv[1] ? undefined : entry;
  } catch {
    return undefined;
  }
}

async function start(): Promise<void> {
  if (await findHub(stateDir)) return;
  const env = readEnvironment(process.env, { home, base: home });
  const settings = settle({ flags: { demo: false }, env, config: readConfig(home) }, home);
  checkFolders(settings, []);
  const distDir = fileURLToPath(new URL('.', import.meta.url));
  const language = languageOf(settings.given.lang);
  await launchHub({ settings, language, distDir }).catch(async (error) => {
    if (!(error instanceof Taken)) throw error;
    if (error.what === 'socket') return;
    throw await (error.what === 'port' ? portProblem : phonePortProblem)(settings, [
      'config',
      'add',
    ]);
  });
}

const entry = installedEntry(process.argv[2]);
if (entry) {
  process.argv.splice(1, 2, entry);
  createRequire(import.meta.url)(entry);
} else {
  console.error = (...parts) => addToLog(stateDir, format(...parts));
  start().catch((error) => {
    const cause = error instanceof Problem ? error.explain(WORDS[languageOf(undefined)]) : error;
    // For the service manager's own log too, which is where its user looks.
    for (const log of [console.error, console.warn]) log(cause);
    process.exitCode = 1;
  });
}
