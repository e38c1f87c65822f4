// What to say when the running hub is not the one that was asked for.

import { areRivals, FLAG_NAMES, FLAGS, HUB_FLAGS } from '../../config/flags.ts';
import { type Options, toArgs } from '../../config/options.ts';
import type { Settings } from '../../config/settings.ts';
import { version } from '../../core/version.ts';
import { commandLine, Problem } from '../problem.ts';
import type { HubInfo } from './running-hub.ts';

/** A flag is never silently ignored. The lines offered change those named, and keep the rest. */
export function refuseOtherSettings(names: (keyof Options)[], ours: Settings, hub: HubInfo): void {
  if (names.length === 0) return;
  const listed = names.map((name) => (name === 'roots' ? 'ROOKERY_ROOTS' : `--${name}`)).join(', ');
  const kept = HUB_FLAGS.filter(
    (flag) =>
      !names.includes(flag) &&
      !HUB_FLAGS.some((other) => ours.given[other] && areRivals(flag, other)),
  ).map((flag) => [flag, hub.settings.layers.flags[flag]]);
  const notForRestart = FLAG_NAMES.filter(
    (flag) => FLAGS[flag].commands?.includes('restart') === false,
  );
  const flags = toArgs({
    ...Object.fromEntries(kept),
    ...ours.layers.flags,
    // With a port in it the line has flags of its own, so it does not bring all the old ones back.
    port: ours.given.port ?? hub.settings.port,
    ...Object.fromEntries(notForRestart.map((flag) => [flag, undefined])),
  });
  const typed = HUB_FLAGS.filter((flag) => names.includes(flag) && ours.layers.flags[flag]);
  const toKeep = toArgs(Object.fromEntries(typed.map((flag) => [flag, ours.layers.flags[flag]])));
  const keeping = commandLine(['config', 'add', ...toKeep]);
  throw new Problem((words) => words.otherSettings(listed), {
    lead: (words) => (toKeep.length > 0 ? words.toKeepOrRestart(keeping) : words.toRestart),
    args: ['restart', ...flags],
  });
}

export const versionProblem = (hub: HubInfo) =>
  new Problem((words) => words.otherVersion(hub.version), {
    lead: (words) => words.toRestart,
    args: ['restart'],
  });

export function refuseOtherVersion(hub: HubInfo): void {
  if (hub.version !== version) throw versionProblem(hub);
}
