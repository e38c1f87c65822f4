import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { findProgram } from '../../scripts/find-program.js';

export const hasDisplay = ['Xvfb', 'dbus-daemon'].every(findProgram);

/** It starts no service by itself, so a test decides whether anything shows notifications. */
const BUS_CONFIG = `<busconfig>
  <type>session</type>
  <listen>unix:tmpdir=/tmp</listen>
  <policy context="default">
    <allow send_destination="*" eavesdrop="true"/><allow eavesdrop="true"/><allow own="*"/>
  </policy>
</busconfig>`;

/** Starts an X server and a session bus that end with the home. Returns the variables that name them. */
export async function startDisplay(home) {
  const [display, bus] = await Promise.all([
    firstLineOf(home, 'Xvfb', '-displayfd', '1', '-screen', '0', '1280x800x24', '-nolisten', 'tcp'),
    firstLineOf(
      home,
      'dbus-daemon',
      '--print-address',
      `--config-file=${home.write('bus.conf', BUS_CONFIG)}`,
    ),
  ]);
  return { DISPLAY: `:${display}`, DBUS_SESSION_BUS_ADDRESS: bus };
}

async function firstLineOf(home, program, ...args) {
  const child = home.spawn(program, args);
  child.stderr.resume();
  const [line] = await once(createInterface(child.stdout), 'line');
  return line;
}
