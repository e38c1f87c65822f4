import { differences } from '../../config/settings.ts';
import { stopHub } from '../hub/background.ts';
import { findHub } from '../hub/running-hub.ts';
import type { Invocation } from '../invocation.ts';
import { Problem } from '../problem.ts';

export async function run({ settings, words }: Invocation): Promise<void> {
  const hub = await findHub(settings.stateDir);
  if (!hub) return console.log(words.notRunning);
  // Flags that don't fit the running hub suggest that the user means another one.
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
