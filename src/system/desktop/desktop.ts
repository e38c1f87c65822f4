// The system's own notifications.
import { existsSync } from 'node:fs';
import { release } from 'node:os';
import { findProgram } from '../launch.ts';
import { run } from '../run.ts';
import { showOnLinux } from './linux.ts';
import { showOnMac } from './mac.ts';
import type { Show } from './notification.ts';
import { showOnWindows } from './windows.ts';

export interface Desktop {
  show: Show;
  /** A session bus with no display may be a server's, where a failure is nothing to report. */
  isCertain: boolean;
}

export function findDesktop(platform: string, env: NodeJS.ProcessEnv): Desktop | undefined {
  const certain = (show: Show) => ({ show, isCertain: true });
  if (platform === 'darwin') {
    return certain(showOnMac(run, Boolean(findProgram('terminal-notifier', env))));
  }
  // WSLg sets DISPLAY too, and shows no notifications.
  const isWsl = Boolean(env.WSL_DISTRO_NAME) || /microsoft/i.test(release());
  if (platform === 'win32' || (isWsl && findProgram('powershell.exe', env))) {
    return certain(showOnWindows(run, platform === 'win32' ? 'powershell' : 'powershell.exe'));
  }
  // Over ssh, DISPLAY leads to the other machine's X server, and not to its notifications.
  if (env.DISPLAY || env.WAYLAND_DISPLAY)
    return { show: showOnLinux, isCertain: !env.SSH_CONNECTION };
  // A service that starts at login may have the bus alone.
  const hasBus =
    env.DBUS_SESSION_BUS_ADDRESS ||
    (env.XDG_RUNTIME_DIR && existsSync(`${env.XDG_RUNTIME_DIR}/bus`));
  return hasBus && findProgram('notify-send', env)
    ? { show: showOnLinux, isCertain: false }
    : undefined;
}
