import { phoneNews } from '../../config/phone-settings.ts';
import { differences } from '../../config/settings.ts';
import { isOlder, version } from '../../core/version.ts';
import { openLink } from '../../system/open-link.ts';
import { ensureHub } from '../hub/background.ts';
import { refuseOtherSettings, versionProblem } from '../hub/other-hub.ts';
import { findHub, type RunningHub } from '../hub/running-hub.ts';
import type { Invocation } from '../invocation.ts';

export async function run(invocation: Invocation): Promise<void> {
  const { settings, words } = invocation;
  const hub = (await findHub(settings.stateDir)) ?? (await ensureHub(invocation, 'open'));
  refuseOtherSettings(
    differences(settings, hub.settings).filter((name) => name in settings.given),
    settings,
    hub,
  );
  // An upgrade has replaced the page that it serves, or removed it.
  if (isOlder(hub.version, version)) console.error(versionProblem(hub).explain(words));
  if (!settings.given['no-open']) await openLink(await linkWithCode(hub));
  // A code of its own, for when no browser came up.
  console.log(`Rookery: ${await linkWithCode(hub)}\n${words.linkWorksOnce}`);
  if (settings.phone) console.log(phoneNews(words, settings.phone));
}

/** The key itself would be left in a process list or a transcript. */
export async function linkWithCode({ api, address }: RunningHub): Promise<string> {
  const { code } = await api.post('issueCode');
  return `${address}/#code=${code}`;
}
