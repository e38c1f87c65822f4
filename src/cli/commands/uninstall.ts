import { noteUser, removeCopy, usersOfCopy } from '../../store/plugin-copy.ts';
import { stopHub } from '../hub/background.ts';
import type { Invocation } from '../invocation.ts';
import { hubInCopy, inWords, profilesOf } from '../plugin-profiles.ts';

export const run = (invocation: Invocation) => uninstall(invocation).catch(inWords);

async function uninstall({ settings, words }: Invocation): Promise<void> {
  const others = settings.layers.flags['claude-dir'] ? [] : usersOfCopy(settings.stateDir);
  for (const { dir, plugins } of profilesOf(settings, others)) {
    const installed = await plugins.installed();
    await plugins.remove(installed);
    noteUser(settings.stateDir, dir, false);
    console.log(installed.plugins.length > 0 ? words.uninstalled(dir) : words.notInstalled(dir));
  }
  console.log(words.afterUninstall);
  if (usersOfCopy(settings.stateDir).length > 0) return;
  const hub = await hubInCopy(settings);
  if (hub) await stopHub(hub);
  removeCopy(settings.stateDir);
}
