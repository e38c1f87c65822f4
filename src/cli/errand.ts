// The one program that the plugin runs, for what a mod can't do itself: `errand.js ERRAND [WORDS]`.
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { forgetSession } from '../agents/claude/control/environment.ts';
import { configPathIn, readConfig } from '../config/config-file.ts';
import { readEnvironment } from '../config/options.ts';
import { checkFolders, settle } from '../config/settings.ts';
import { printable } from '../core/redact/clean.ts';
import type { Introduction } from '../protocol/plugin.ts';
import { stateFolderOf } from '../store/state-folder.ts';
import { ensureHub } from './hub/background.ts';
import { findHub } from './hub/running-hub.ts';
import { languageOf } from './output/language.ts';
import { WORDS } from './output/words.ts';
import { Problem } from './problem.ts';
import { workingFolder } from './working-folder.ts';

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
      await ensureHub({ settings, language, distDir }, 'open');
    }
    return { stateDir, language };
  } catch (error) {
    const words = WORDS[language];
    if (!(error instanceof Problem)) return { stateDir, language, problem: `${error}` };
    // No command is suggested, because it would mend only this one start.
    const advice = error.remedy ? [words.inPluginsConfig(configPathIn(home))] : [];
    return {
      stateDir,
      language,
      problem: [printable(error.word(words), 1000), ...advice].join('\n'),
    };
  }
}

async function main([errand = '', ...rest]: string[]): Promise<unknown> {
  workingFolder();
  if (errand === 'browse') return (await import('../system/open-link.ts')).openLink(`${rest[0]}`);
  forgetSession(process.env, rest);
  if (errand === 'find' || errand === 'start') {
    return console.log(JSON.stringify(await introduce(errand === 'start')));
  }
  // The command takes over from here, as if it had been typed.
  process.argv.length = 3;
  return createRequire(import.meta.url)('./rookery.js');
}

void main(process.argv.slice(2));
