import { noteUser, removeCopy } from '../../store/plugin-copy.ts';
import { stopHub } from '../background.ts';
import type { Invocation } from '../invocation.ts';
import { hubInCopy, inWords, profilesOf } from '../plugin-profiles.ts';

export const run = (invocation: Invocation) => uninstall(invocation).catch(inWords);

async function uninstall({ settings, words }: Invocation): Promise<void> {
  let users: string[] = [];
  for (const { dir, plugins } of profilesOf(settings)) {
    const installed = await plugins.installed();
    await plugins.remove(installed);
    users = noteUser(settings.stateDir, dir, false);
    console.log(installed.plugins.length > 0 ? words.uninstalled(dir) : words.notInstalled(dir));
  }
  if (users.length > 0) return;
  const hub = await hubInCopy(settings);
  if (hub) await stopHub(hub);
  removeCopy(settings.stateDir);
}
