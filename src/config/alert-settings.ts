import type { AlertSettings } from '../core/alerts/alert.ts';
import { MINUTE, SECOND } from '../core/thresholds.ts';
import type { Options } from './options.ts';

const USUAL = { pushAfterSeconds: 60, remindMinutes: 15 };

/** `--read-only` runs no program and pushes nothing, which leaves only the open surfaces. */
export function alertSettingsOf(given: Options): AlertSettings {
  const channels: Options = given['read-only'] ? { 'no-notify': true } : given;
  return {
    desktop: !channels['no-notify'],
    push: channels.push,
    program: channels['on-alert'],
    pushAfter: Number(given['push-after'] ?? USUAL.pushAfterSeconds) * SECOND,
    remindAfter: Number(given.remind ?? USUAL.remindMinutes) * MINUTE,
  };
}
