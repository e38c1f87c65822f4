import { phoneNews } from '../../config/phone-settings.ts';
import { checkFolders, type Settings } from '../../config/settings.ts';
import { isPortFree } from '../../hub/server/listen.ts';
import { checkRoom } from '../../store/state-folder.ts';
import type { Words } from '../output/words.ts';
import { inStateFolder } from '../problem.ts';
import { startInBackground, stopHub } from './background.ts';
import type { Launch } from './launch.ts';
import type { RunningHub } from './running-hub.ts';
import { phonePortProblem, portProblem } from './taken-ports.ts';

/** Comes first, so that a restart that can't work leaves the old hub up. */
export async function checkStart(
  settings: Settings,
  old: RunningHub | undefined,
  command: string[],
): Promise<void> {
  checkFolders(settings, command);
  if (settings.port !== old?.settings.port && !(await isPortFree(settings.port))) {
    throw await portProblem(settings, command);
  }
  const phonePort = settings.phone?.port;
  const oldPorts = [old?.settings.port, old?.settings.phone?.port];
  if (
    phonePort &&
    (phonePort === settings.port ||
      !(oldPorts.includes(phonePort) || (await isPortFree(phonePort))))
  ) {
    throw await phonePortProblem(settings, command);
  }
  if (old) inStateFolder(settings.stateDir, checkRoom);
}

/** For the command whose turn it is. */
export async function replaceHub(old: RunningHub | undefined, launch: Launch, command: string) {
  if (old) await stopHub(old);
  return startInBackground(launch, command);
}

export async function printPhoneNews({ api, settings }: RunningHub, words: Words): Promise<void> {
  if (!settings.phone) return;
  // Anywhere but on a terminal, the token could end up in a log or a transcript.
  const link = process.stdout.isTTY ? (await api.pairing()).links[0]?.url : undefined;
  console.log(phoneNews(words, settings.phone, link));
}
