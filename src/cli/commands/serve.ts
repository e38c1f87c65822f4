import { phoneNews } from '../../config/phone-settings.ts';
import { differences } from '../../config/settings.ts';
import { Taken } from '../../hub/server/listen.ts';
import { openLink } from '../../system/open-link.ts';
import { awaitHub } from '../hub/background.ts';
import { launchHub } from '../hub/launch.ts';
import { refuseOtherSettings, refuseOtherVersion } from '../hub/other-hub.ts';
import { addressOf, findHub, type RunningHub } from '../hub/running-hub.ts';
import { phonePortProblem, portProblem, whoHasPort } from '../hub/taken-ports.ts';
import type { Invocation } from '../invocation.ts';
import { emptyBoardText } from '../output/table.ts';
import { commandLine, misuse, Problem } from '../problem.ts';
import { linkWithCode } from './open.ts';

export async function run(invocation: Invocation): Promise<void> {
  const { settings, words } = invocation;
  const { demo, 'new-key': newKey } = settings.given;
  if (demo && newKey) throw misuse((words) => words.notWithDemo('--new-key'));
  const running = demo ? undefined : await findHub(settings.stateDir);
  if (running) return join(running, invocation);

  const address = addressOf(settings.port);
  const hub = await launchHub(invocation).catch((error) =>
    error instanceof Taken ? error : Promise.reject(error),
  );
  if (hub instanceof Taken) return giveWay(hub, invocation);

  const { keyring, token, live } = hub;
  console.log(`Rookery: ${address}/${keyring ? `#key=${keyring.key}` : ''}`);
  if (settings.phone) console.log(phoneNews(words, settings.phone, token?.pairing().links[0]?.url));
  if (wantsBrowser(invocation))
    await openLink(`${address}/${keyring ? `#code=${keyring.issueCode()}` : ''}`);
  const { sessions, folders } = await live.current();
  if (demo) console.log(words.demoNote);
  else
    console.log(
      sessions.length > 0 ? words.running(sessions.length) : emptyBoardText(words, folders),
    );
}

const wantsBrowser = ({ settings }: Invocation) =>
  process.stdout.isTTY && !settings.given['no-open'];

async function giveWay({ what }: Taken, invocation: Invocation): Promise<void> {
  const { settings, words } = invocation;
  if (what === 'phone-port') throw await phonePortProblem(settings, []);
  const occupant = what === 'socket' ? 'hub' : await whoHasPort(settings.port);
  if (settings.given.demo && occupant === 'demo') {
    console.log(words.alreadyRunning(addressOf(settings.port)));
    return wantsBrowser(invocation) ? openLink(addressOf(settings.port)) : undefined;
  }
  const winner = !settings.given.demo && occupant === 'hub' && (await awaitHub(settings.stateDir));
  if (winner) return join(winner, invocation);
  if (what === 'socket') throw new Problem((words) => words.stateHeld(settings.stateDir));
  throw await portProblem(settings, []);
}

async function join(hub: RunningHub, invocation: Invocation): Promise<void> {
  const { settings, words } = invocation;
  const { given } = settings;
  const other = differences(settings, hub.settings).filter((name) => name !== 'port' || given.port);
  const asked = other.filter((name) => name in given);
  // What was asked for comes first, so that adding one flag doesn't cost the hub its others.
  refuseOtherSettings(given['new-key'] ? [...asked, 'new-key'] : asked, settings, hub);
  refuseOtherSettings(other, settings, hub);
  refuseOtherVersion(hub);
  console.log(words.alreadyRunning(hub.address));
  if (wantsBrowser(invocation)) await openLink(await linkWithCode(hub));
  else console.log(`${words.openIt} ${commandLine(['open'])}`);
}
