import { ALERT_FLAGS } from '../../config/flags.ts';
import { differences } from '../../config/settings.ts';
import { type ChannelName, LISTENERS, type Tested } from '../../core/alerts/alert.ts';
import { Channels } from '../../hub/alerts/channels.ts';
import { wordingOf } from '../../text/alert-phrases.ts';
import { causeOf } from '../../text/phrases.ts';
import { refuseOtherVersion } from '../hub/other-hub.ts';
import { findHub } from '../hub/running-hub.ts';
import type { Invocation } from '../invocation.ts';
import { table } from '../output/table.ts';
import { commandLine } from '../problem.ts';

const TURN_ON: Record<ChannelName, string[]> = {
  desktop: ['remove', '--no-notify'],
  push: ['add', '--push', 'URL'],
  program: ['add', '--on-alert', 'PROGRAM'],
};

/** The hub sends the test where it can, since its PATH and its desktop may not be this terminal's. */
export async function run({ settings, words }: Invocation): Promise<void> {
  const hub = await findHub(settings.stateDir);
  const other = hub ? differences(settings, hub.settings) : [];
  const isOwn = [...ALERT_FLAGS, 'read-only' as const].some(
    (flag) => flag in settings.given && other.includes(flag),
  );
  const sender = isOwn ? undefined : hub;
  if (sender) refuseOtherVersion(sender);
  const { alerts, readOnly } = sender?.settings ?? settings;
  const { channels, listeners }: Tested = sender
    ? await sender.api.post('testAlerts')
    : { channels: await new Channels(alerts, wordingOf(words)).test(), listeners: [] };

  const { notify } = words;
  const outcomeOf = (name: ChannelName) => {
    const tested = channels.find((channel) => channel.name === name);
    if (tested)
      return tested.fault ? [notify.failed, causeOf(words, name, tested.fault)] : [notify.sent];
    if (readOnly) return [notify.off, '--read-only'];
    if (name === 'desktop' && alerts.desktop) return [notify.off, notify.noDesktop];
    return [notify.off, `${notify.turnOn} ${commandLine(['config', ...TURN_ON[name]])}`];
  };
  const rows = [
    ...(Object.keys(TURN_ON) as ChannelName[]).map((name) => [
      notify.channel[name],
      ...outcomeOf(name),
    ]),
    ...(sender ? LISTENERS : []).map((name) => [
      notify.channel[name],
      ...(listeners.includes(name) ? [notify.sent] : [notify.off, notify.unheard[name]]),
    ]),
  ];
  console.log(table(rows).join('\n'));
  if (!hub) console.log(`\n${notify.noHub} ${commandLine(['open'])}`);
  else if (isOwn) console.log(`\n${notify.notTheHubs}`);
  if (channels.some(({ fault }) => fault)) process.exitCode = 1;
}
