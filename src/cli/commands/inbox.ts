import { Api } from '../../client/api.ts';
import { PHONE_FLAGS } from '../../config/flags.ts';
import { phoneNews } from '../../config/phone-settings.ts';
import { differences } from '../../config/settings.ts';
import { version } from '../../core/version.ts';
import type { Connection } from '../../tui/inbox.ts';
import { runInbox } from '../../tui/main.ts';
import { refuseOtherSettings, refuseOtherVersion } from '../hub/other-hub.ts';
import { findHub } from '../hub/running-hub.ts';
import type { Invocation } from '../invocation.ts';
import { Problem } from '../problem.ts';

export async function run(invocation: Invocation): Promise<void> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new Problem((w) => w.needsTerminal, { lead: (w) => w.forText, args: ['list'] });
  }
  const connect = invocation.settings.given.demo ? toDemo : toHub;
  await runInbox(await connect(invocation), invocation.language, warningFor(invocation));
}

const warningFor = ({ settings, words }: Invocation) =>
  settings.phone && PHONE_FLAGS.some((flag) => settings.layers.flags[flag])
    ? phoneNews(words, settings.phone)
    : undefined;

async function toHub(invocation: Invocation): Promise<Connection> {
  const { settings } = invocation;
  const revive = async () =>
    (await findHub(settings.stateDir)) ??
    (await import('../hub/background.ts')).ensureHub(invocation, 'inbox');
  const hub = await revive();
  const ignored = differences(settings, hub.settings).filter((name) => name in settings.given);
  refuseOtherSettings(ignored, settings, hub);
  refuseOtherVersion(hub);
  return { api: hub.api, hello: await hub.api.hello(), revive };
}

/** The demo has no socket, so its hub runs in this process. */
async function toDemo({ language, settings: { readOnly } }: Invocation): Promise<Connection> {
  const { Demo } = await import('../../agents/demo/demo.ts');
  const { demoParts } = await import('../../hub/parts.ts');
  const routes = demoParts(new Demo(language)).api;
  const api = new Api(async (path, call) => routes.request(path.replace('/api', ''), call));
  return { api, hello: { app: 'rookery', version, demo: true, readOnly }, revive: async () => {} };
}
