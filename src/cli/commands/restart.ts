import { isPortFree } from '../../hub/listen.ts';
import { readAddress } from '../../store/address.ts';
import { checkRoom } from '../../store/state-folder.ts';
import { startInBackground, stopHub } from '../background.ts';
import type { Invocation } from '../invocation.ts';
import { phoneNews } from '../phone-settings.ts';
import { commandLine, inStateFolder } from '../problem.ts';
import { findHub } from '../running-hub.ts';
import { checkFolders, HUB_FLAGS, type Layers, type Settings, settle } from '../settings.ts';
import { phonePortProblem, portProblem } from '../taken-ports.ts';

export async function run(invocation: Invocation): Promise<void> {
  const { words } = invocation;
  const old = await findHub(invocation.settings.stateDir);
  const layers = old?.settings.layers ?? readAddress(invocation.settings.stateDir)?.layers;
  const settings = layers ? inherit(invocation.settings, layers) : invocation.settings;

  // Checked first, so that a restart that can't work leaves the old hub up.
  checkFolders(settings, ['restart']);
  if (settings.port !== old?.settings.port && !(await isPortFree(settings.port))) {
    throw await portProblem(settings, ['restart']);
  }
  const phonePort = settings.phone?.port;
  const oldPorts = [old?.settings.port, old?.settings.phone?.port];
  if (
    phonePort &&
    (phonePort === settings.port ||
      !(oldPorts.includes(phonePort) || (await isPortFree(phonePort))))
  ) {
    throw await phonePortProblem(settings, ['restart']);
  }
  if (old) {
    inStateFolder(settings.stateDir, checkRoom);
    await stopHub(old);
  }
  const hub = await startInBackground({ ...invocation, settings }, 'restart');
  console.log(`${words.restarted(hub.address)}\n${words.openIt} ${commandLine(['open'])}`);
  if (settings.phone) {
    // Anywhere but on a terminal, the token could end up in a log or a transcript.
    const link = process.stdout.isTTY ? (await hub.api.pairing()).links[0]?.url : undefined;
    console.log(phoneNews(words, settings.phone, link));
  }
  const dropped = HUB_FLAGS.filter((flag) => old?.settings.given[flag] && !settings.given[flag]);
  const hosts = (old?.settings.remotes ?? []).filter((host) => !settings.remotes.includes(host));
  const names = [
    ...dropped.filter((flag) => flag !== 'remote').map((flag) => `--${flag}`),
    ...hosts.map((host) => `--remote ${host}`),
  ];
  if (names.length > 0) console.log(words.dropped(names.join(', ')));
}

/** With no flags of its own it keeps the old flags and variables. The config file is read afresh. */
function inherit(ours: Settings, old: Omit<Layers, 'config'>): Settings {
  const { flags, env, config } = ours.layers;
  if (HUB_FLAGS.some((flag) => flag in flags)) return ours;
  const kept = { ...old.flags, 'new-key': false, ...flags };
  return settle({ flags: kept, env: { ...old.env, ...env }, config }, ours.where.home);
}
