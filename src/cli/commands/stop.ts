import { stopHub } from '../background.ts';
import type { Invocation } from '../invocation.ts';
import { Problem } from '../problem.ts';
import { findHub } from '../running-hub.ts';
import { differences } from '../settings.ts';

export async function run({ settings, words }: Invocation): Promise<void> {
  const hub = await findHub(settings.stateDir);
  if (!hub) return console.log(words.notRunning);
  // The user has another hub in mind than the one that would be stopped.
  const other = differences(settings, hub.settings).filter((name) => name in settings.layers.flags);
  if (other.length > 0) {
    const names = other.map((name) => `--${name}`).join(', ');
    throw new Problem((w) => w.otherSettings(names), {
      lead: (w) => w.toStopAnyway,
      args: ['stop'],
    });
  }
  await stopHub(hub);
  console.log(words.stopped);
}
