import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { conceal, forgetSecrets } from '../../config/secrets.ts';
import { printable } from '../../core/redact/clean.ts';
import { version } from '../../core/version.ts';
import { type Hub, startDemoHub, startHub } from '../../hub/hub.ts';
import type { Explain } from '../../hub/phone/starts.ts';
import { Taken } from '../../hub/server/listen.ts';
import { upgradeCopy } from '../../store/plugin-copy.ts';
import { wordingOf } from '../../text/alert-phrases.ts';
import { actions as enActions } from '../../text/en/actions.ts';
import { actions as jaActions } from '../../text/ja/actions.ts';
import type { Invocation } from '../invocation.ts';
import { WORDS } from '../output/words.ts';
import { stateProblem } from '../problem.ts';
import type { HubInfo } from './running-hub.ts';

const REFUSALS = { en: enActions.refusal, ja: jaActions.refusal };

export type Launch = Pick<Invocation, 'settings' | 'language' | 'distDir'>;

/** Runs a hub in this process until it is signalled or asked to stop. */
export async function launchHub({ settings, language, distDir }: Launch): Promise<Hub> {
  // V8 would let a busy hub's heap grow to four times what is in use, and a hub runs for weeks.
  setFlagsFromString('--heap-growing-percent=30');
  let isStopping = false;
  const stop = () => {
    if (!isStopping) void hub.close().finally(() => process.exit());
    isStopping = true;
  };
  const onStateLost = () => {
    console.error(printable(WORDS[language].stateLost(settings.stateDir), 1000));
    process.exitCode = 1;
    stop();
  };
  forgetSecrets(settings.layers.flags);
  const { concealed, secrets } = conceal(settings);
  const info: HubInfo = { version, pid: process.pid, settings: concealed, distDir };
  const newKey = settings.given['new-key'] ?? false;
  const files = {
    script: join(distDir, 'rookery.js'),
    pageDir: join(distDir, 'page'),
    historyScript: join(distDir, 'history-process.js'),
    searchScript: join(distDir, 'search-process.js'),
    imageScript: join(distDir, 'image-process.js'),
  };
  const explain: Explain = (code, detail) => REFUSALS[language][code](detail);
  const told = { info, layers: concealed.layers, secrets };
  const words = wordingOf(WORDS[language]);
  const plan = {
    ...settings,
    ...files,
    ...told,
    newKey,
    words,
    explain,
    onStopRequest: stop,
    onStateLost,
  };

  const start = async () => {
    if (!settings.given.demo) return startHub(plan);
    const { Demo } = await import('../../agents/demo/demo.ts');
    return startDemoHub(new Demo(language), plan);
  };
  const hub = await start().catch((error: NodeJS.ErrnoException) => {
    if (error instanceof Taken || !error.code) throw error;
    throw stateProblem(error, settings.stateDir);
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, stop);
  if (settings.given.demo) return hub;
  try {
    // The folder that it was started in may be deleted, and the programs that it runs would inherit that.
    process.chdir(settings.stateDir);
    // Only now is it certain that no other hub runs from the copy.
    upgradeCopy(settings.stateDir, distDir);
  } catch (error) {
    console.error(error);
  }
  return hub;
}
