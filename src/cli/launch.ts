import { join } from 'node:path';
import { version } from '../core/version.ts';
import { type Hub, startDemoHub, startHub } from '../hub/hub.ts';
import { Taken } from '../hub/listen.ts';
import type { Explain } from '../hub/phone/starts.ts';
import { upgradeCopy } from '../store/plugin-copy.ts';
import { actions as enActions } from '../text/en/actions.ts';
import { actions as jaActions } from '../text/ja/actions.ts';
import type { Invocation } from './invocation.ts';
import { stateProblem } from './problem.ts';
import type { HubInfo } from './running-hub.ts';

const REFUSALS = { en: enActions.refusal, ja: jaActions.refusal };

export type Launch = Pick<Invocation, 'settings' | 'language' | 'distDir'>;

/** Runs a hub in this process until it is signalled or asked to stop. */
export async function launchHub({ settings, language, distDir }: Launch): Promise<Hub> {
  let isStopping = false;
  const stop = () => {
    if (!isStopping) void hub.close().finally(() => process.exit());
    isStopping = true;
  };
  const info: HubInfo = { version, pid: process.pid, settings, distDir };
  const newKey = settings.given['new-key'] ?? false;
  const files = {
    pageDir: join(distDir, 'page'),
    historyScript: join(distDir, 'history-process.js'),
  };
  const explain: Explain = (code, detail) => REFUSALS[language][code](detail);
  const plan = { ...settings, ...files, newKey, info, explain, onStopRequest: stop };

  const start = async () => {
    if (!settings.given.demo) return startHub(plan);
    const { Demo } = await import('../sources/demo/demo.ts');
    return startDemoHub(new Demo(language), plan);
  };
  const hub = await start().catch((error: NodeJS.ErrnoException) => {
    if (error instanceof Taken || !error.code) throw error;
    throw stateProblem(error, settings.stateDir);
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, stop);
  try {
    // Only now is it certain that no other hub runs from the copy.
    if (!settings.given.demo) upgradeCopy(settings.stateDir, distDir);
  } catch (error) {
    console.error(error);
  }
  return hub;
}
