import { HUB_FLAGS } from '../../config/flags.ts';
import { reveal } from '../../config/secrets.ts';
import { differences, type Layers, type Settings, settle } from '../../config/settings.ts';
import { readAddress } from '../../store/address.ts';
import { inTurn } from '../hub/background.ts';
import { checkStart, printPhoneNews, replaceHub } from '../hub/replace.ts';
import type { RunningHub } from '../hub/running-hub.ts';
import type { Invocation } from '../invocation.ts';
import { commandLine } from '../problem.ts';

export async function run(invocation: Invocation): Promise<void> {
  const { stateDir } = invocation.settings;
  const pidBefore = readAddress(stateDir)?.pid;
  await inTurn(stateDir, async (old) => {
    const layers = old?.settings.layers ?? reveal({ ...readAddress(stateDir) }, stateDir).layers;
    const settings = layers ? inherit(invocation.settings, layers) : invocation.settings;
    const wanted = { ...invocation, settings };
    // Restarts that overlap would otherwise each end the hub that the last one had announced.
    const isDone = old && old.pid !== pidBefore && isAsWanted(old, wanted);
    if (!isDone) await checkStart(settings, old, ['restart']);
    await announce(isDone ? old : await replaceHub(old, wanted, 'restart'), old, wanted);
  });
}

const isAsWanted = (hub: RunningHub, { settings, distDir }: Invocation) =>
  hub.distDir === distDir &&
  !settings.given['new-key'] &&
  differences(settings, hub.settings).length === 0;

async function announce(hub: RunningHub, old: RunningHub | undefined, invocation: Invocation) {
  const { settings, words } = invocation;
  console.log(`${words.restarted(hub.address)}\n${words.openIt} ${commandLine(['open'])}`);
  await printPhoneNews(hub, words);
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
