import { isPortFree } from '../../hub/listen.ts';
import { startInBackground, stopHub } from '../background.ts';
import type { Invocation } from '../invocation.ts';
import { portProblem } from '../launch.ts';
import { FOLDER_FLAGS } from '../options.ts';
import { commandLine } from '../problem.ts';
import { findHub } from '../running-hub.ts';
import { checkFolders, type Settings, settle } from '../settings.ts';

const HUB_FLAGS = ['port', 'read-only', 'reap', 'allow-answers', ...FOLDER_FLAGS] as const;

export async function run(invocation: Invocation): Promise<void> {
  const { words } = invocation;
  const old = await findHub(invocation.settings.stateDir);
  const settings = old ? inherit(invocation.settings, old.settings) : invocation.settings;

  // Checked first, so that a restart that can't work leaves the old hub up.
  checkFolders(settings, ['restart']);
  if (settings.port !== old?.settings.port && !(await isPortFree(settings.port))) {
    throw await portProblem(settings, ['restart']);
  }
  if (old) await stopHub(old);
  const hub = await startInBackground({ ...invocation, settings }, 'restart');
  console.log(`${words.restarted(hub.address)}\n${words.openIt} ${commandLine(['open'])}`);
  const dropped = HUB_FLAGS.filter((flag) => old?.settings.given[flag] && !settings.given[flag]);
  if (dropped.length > 0) console.log(words.dropped(dropped.map((flag) => `--${flag}`).join(', ')));
}

/** With no flags of its own it keeps the old flags and variables. The config file is read afresh. */
function inherit(ours: Settings, { layers: old }: Settings): Settings {
  const { flags, env, config } = ours.layers;
  if (HUB_FLAGS.some((flag) => flag in flags)) return ours;
  const kept = { ...old.flags, 'new-key': false, ...flags };
  return settle({ flags: kept, env: { ...old.env, ...env }, config }, ours.where.home);
}
