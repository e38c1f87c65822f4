import type { Words } from '../cli/output/words.ts';
import { misuse } from '../cli/problem.ts';
import { PHONE_PORT, type PhoneSettings, USUAL_MODES } from '../core/phone.ts';
import { PHONE_FLAGS } from './flags.ts';
import type { Options } from './options.ts';
import type { Layers } from './settings.ts';

export function phoneSettingsOf(layers: Layers, given: Options): PhoneSettings | undefined {
  const { flags, env, config } = layers;
  // The two are one setting, so that `--listen` beats a `--listen-lan` in the config file.
  const layer = [flags, env, config].find((one) => 'listen' in one || 'listen-lan' in one);
  const asked = given.demo ? undefined : layer?.['listen-lan'] || layer?.listen;
  const typed = PHONE_FLAGS.find((flag) => flags[flag]);
  if (typed && !asked) throw misuse((words) => words.needsListen(`--${typed}`));
  if (!asked) return undefined;
  return {
    port: asked === true ? PHONE_PORT : asked,
    lan: Boolean(layer?.['listen-lan']),
    hosts: given['listen-host'] ?? [],
    modes: given['listen-allow-modes']?.split(',') ?? USUAL_MODES,
  };
}

/** Said wherever the listener is turned on. Without a `link`, it says where to find one. */
export function phoneNews(words: Words, { lan, port }: PhoneSettings, link?: string): string {
  const reach = lan ? words.phoneOnLan(port) : words.phoneOnLoopback(port);
  return [link ? words.pairAt(link) : words.toPair, reach, words.phoneWarning].join('\n');
}
