// What to say when the running hub is not the one that was asked for.
import { version } from '../core/version.ts';
import { type Flag, type Options, toArgs } from './options.ts';
import { Problem } from './problem.ts';
import type { HubInfo } from './running-hub.ts';
import { HUB_FLAGS, type Settings } from './settings.ts';

/** Each has to give way when one of these is asked for. */
const RIVALS: Partial<Record<Flag, Flag[]>> = {
  'read-only': ['allow-answers', 'remote'],
  'allow-answers': ['read-only'],
  remote: ['read-only'],
  listen: ['listen-lan'],
  'listen-lan': ['listen'],
};

/** A flag is never silently ignored. The line offered changes those named, and keeps the rest. */
export function refuseOtherSettings(names: (keyof Options)[], ours: Settings, hub: HubInfo): void {
  if (names.length === 0) return;
  const listed = names.map((name) => (name === 'roots' ? 'ROOKERY_ROOTS' : `--${name}`)).join(', ');
  const kept = HUB_FLAGS.filter(
    (flag) => !names.includes(flag) && !RIVALS[flag]?.some((rival) => ours.given[rival]),
  ).map((flag) => [flag, hub.settings.layers.flags[flag]]);
  const flags = toArgs({
    ...Object.fromEntries(kept),
    ...ours.layers.flags,
    // With a port in it the line has flags of its own, so it does not bring all the old ones back.
    port: ours.given.port ?? hub.settings.port,
    json: false,
    all: false,
    csv: false,
    days: 0,
  });
  throw new Problem((words) => words.otherSettings(listed), {
    lead: (words) => words.toRestart,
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
