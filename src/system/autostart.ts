// How each platform starts a program at login: a file in the right folder, and commands that tell it so.
import { join } from 'node:path';

export interface LoginProgram {
  /** What Node is given. Node itself comes from `env.PATH`, since an upgrade moves it. */
  args: string[];
  env: Record<string, string>;
}

export interface LoginItem {
  path: string;
  textFor(program: LoginProgram): string;
  /** A link to the file, which has it start at login. */
  link?: string;
  /** The program that takes the commands below, each a list of arguments. */
  manager?: string;
  start: string[][];
  stop: string[][];
  /** Once the file has gone. */
  forget: string[][];
}

export function loginItemFor(
  platform: string,
  home: string,
  env: NodeJS.ProcessEnv,
  uid = process.getuid?.(),
): LoginItem {
  if (platform === 'darwin') return launchAgent(home, `gui/${uid}`);
  if (platform === 'win32') return startupScript(env.APPDATA || join(home, 'AppData', 'Roaming'));
  return userUnit(join(env.XDG_CONFIG_HOME || join(home, '.config'), 'systemd', 'user'));
}

function userUnit(folder: string): LoginItem {
  const unit = 'rookery.service';
  // systemd reads C's escapes, expands % everywhere, and expands $ in a command.
  const quoted = (text: string) => JSON.stringify(text).replaceAll('%', '%%');
  const word = (text: string) => quoted(text).replaceAll('$', '$$$$');
  const setting = (pair: string[]) => `Environment=${quoted(pair.join('='))}`;
  return {
    path: join(folder, unit),
    link: join(folder, 'default.target.wants', unit),
    manager: 'systemctl',
    start: [
      ['--user', 'daemon-reload'],
      ['--user', 'enable', '--now', unit],
    ],
    stop: [['--user', 'disable', '--now', unit]],
    forget: [
      ['--user', 'daemon-reload'],
      ['--user', 'reset-failed', unit],
    ],
    textFor: ({
      args,
      env,
    }) => `# Made by "rookery autostart on", and removed by "rookery autostart off".
[Unit]
Description=Rookery, the board of coding-agent sessions
# For the desktop's variables, where there is a desktop.
After=graphical-session.target
StartLimitIntervalSec=120

[Service]
ExecStart=/usr/bin/env node ${args.map(word).join(' ')}
${Object.entries(env).map(setting).join('\n')}
Restart=on-failure
RestartSec=5
# Sessions and terminals that the hub has started outlive it.
KillMode=process

[Install]
WantedBy=default.target
`,
  };
}

function launchAgent(home: string, domain: string): LoginItem {
  const label = 'rookery.hub';
  const path = join(home, 'Library', 'LaunchAgents', `${label}.plist`);
  const escaped = (text: string) => text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const string = (text: string) => `<string>${escaped(text)}</string>`;
  const setting = ([name, value]: [string, string]) => `<key>${name}</key>${string(value)}`;
  return {
    path,
    manager: 'launchctl',
    start: [['bootstrap', domain, path]],
    stop: [['bootout', `${domain}/${label}`]],
    forget: [],
    textFor: ({ args, env }) => `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
  <key>Label</key>${string(label)}
  <key>ProgramArguments</key>
  <array>
    ${['/usr/bin/env', 'node', ...args].map(string).join('\n    ')}
  </array>
  <key>EnvironmentVariables</key>
  <dict>
    ${Object.entries(env).map(setting).join('\n    ')}
  </dict>
  <key>RunAtLoad</key><true/>
  <key>KeepAlive</key><dict><key>SuccessfulExit</key><false/></dict>
  <key>ThrottleInterval</key><integer>60</integer>
  <key>AbandonProcessGroup</key><true/>
</dict>
</plist>
`,
  };
}

function startupScript(appData: string): LoginItem {
  const quoted = (text: string) => `"${text.replaceAll('%', '%%')}"`;
  return {
    path: join(appData, 'Microsoft', 'Windows', 'Start Menu', 'Programs', 'Startup', 'rookery.cmd'),
    start: [],
    stop: [],
    forget: [],
    textFor: ({ args, env }) =>
      [
        '@echo off',
        // The lines below are UTF-8.
        'chcp 65001 >nul',
        ...Object.entries(env).map((pair) => `set ${quoted(pair.join('='))}`),
        // A console with no window, which the user could close.
        `start "" conhost.exe --headless node ${args.map(quoted).join(' ')}\r\n`,
      ].join('\r\n'),
  };
}
