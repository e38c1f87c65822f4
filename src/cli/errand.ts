// The one program that the plugin runs, for what a mod can't do itself: `errand.js ERRAND [WORDS]`.
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { forgetSession } from '../actions/claude-environment.ts';
import type { Introduction } from '../client/plugin-protocol.ts';
import { printable } from '../core/clean.ts';
import { takeStartingTurn } from '../store/starting-turn.ts';
import { stateFolderOf } from '../store/state-folder.ts';
import { awaitHub, startInBackground } from './background.ts';
import { configPathIn, readConfig } from './config-file.ts';
import { languageOf } from './language.ts';
import { readEnvironment } from './options.ts';
import { Problem } from './problem.ts';
import { findHub } from './running-hub.ts';
import { checkFolders, settle } from './settings.ts';
import { WORDS } from './words.ts';

async function introduce(startsHub: boolean): Promise<Introduction> {
  const home = homedir();
  const stateDir = stateFolderOf(process.platform, home, process.env);
  let language = languageOf(process.env.ROOKERY_LANG);
  try {
    const env = readEnvironment(process.env, { home, base: home });
    const settings = settle({ flags: { demo: false }, env, config: readConfig(home) }, home);
    language = languageOf(settings.given.lang);
    if (startsHub && !(await findHub(stateDir))) {
      checkFolders(settings, ['open']);
      const distDir = fileURLToPath(new URL('.', import.meta.url));
      const endTurn = takeStartingTurn(stateDir);
      if (!endTurn) await awaitHub(stateDir);
      else await startInBackground({ settings, language, distDir }, 'open').finally(endTurn);
    }
    return { stateDir, language };
  } catch (error) {
    const words = WORDS[language];
    if (!(error instanceof Problem)) return { stateDir, language, problem: `${error}` };
    // A command to paste would mend only this once.
    const advice = error.remedy ? [words.inPluginsConfig(configPathIn(home))] : [];
    return {
      stateDir,
      language,
      problem: [printable(error.word(words), 1000), ...advice].join('\n'),
    };
  }
}

async function main([errand = '', ...rest]: string[]): Promise<unknown> {
  if (errand === 'browse') return (await import('../actions/open-link.ts')).openLink(`${rest[0]}`);
  forgetSession(process.env, rest);
  if (errand === 'find' || errand === 'start') {
    return console.log(JSON.stringify(await introduce(errand === 'start')));
  }
  // The command takes over from here, as if it had been typed.
  process.argv.length = 3;
  return createRequire(import.meta.url)('./rookery.js');
}

void main(process.argv.slice(2));
