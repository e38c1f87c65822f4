import { notify } from './alerts.ts';
import { plural } from './plural.ts';
import { scripts } from './scripts.ts';

export const commands = {
  help: `Rookery shows every Claude Code, Codex and Copilot CLI session, and which one needs you.

Usage: rookery [command] [flags]

Commands
  (none)                 Run the hub and open the board
  inbox                  Triage, attach to and start sessions in the terminal
  list [--json] [--all]  Print the board once; --all adds what has left it
  status                 Print one short line, for tmux or a status bar
  next                   Go to the next session that needs you, and then to the unread
  go [SESSION]           Go to a session, attaching or resuming it in a new window
  why SESSION            Show what decided a session's state
  show SESSION           Print its conversation; also --all, --json
  diff SESSION           Print what it has changed; --stat or --json for the counts alone
  new -- PROMPT          Start a background session, and print its id
  send SESSION… -- TEXT  Prompt each now, or when its turn ends
  wait SESSION           Return when it stops working, and print its state
  restore                Reopen what a shutdown closed; also --dry-run, --yes, --dismiss
  search WORDS…          Find sessions by what was said in them; also --json, --limit N
                         Narrow it with "a phrase", project:NAME, since:2w or file:PATH
  review [--days N]      Show where the time went in the last 7 days, or N; also --json, --csv
  doctor                 Print folders, versions and counts, for a bug report
  notify                 Send a test through every channel of alerts
  open                   Open the board, starting a hub if none runs
  stop                   Stop the hub
  restart                Start the hub again in the background; no flags keeps the old ones
  config                 Print the settings, and where each comes from
  config add FLAG…       Keep flags in the config file, and apply them; also config remove
  autostart on|off       Start the hub at login
  completion SHELL       Print the completion script for bash, zsh or fish
  install [--force]      Add the plugin to Claude Code; --force replaces another copy
  uninstall              Take the plugin out again

Flags
  --port N               Port on 127.0.0.1, from 1024 to 65535 (8797)
  --lang en|ja           Language of the commands and the demo
  --demo                 Show made-up sessions; read and store nothing
  --no-open              Don't open a browser
  --claude-dir DIR       A Claude Code profile to read; repeat it for several
  --projects-dir DIR     Read transcripts from this folder instead
  --sessions-dir DIR     The desktop app's claude-code-sessions folder
  --codex-dir DIR        Codex's folder
  --copilot-dir DIR      Copilot CLI's folder
  --remote HOST          Also show the sessions on this ssh host; repeat it for several
  --read-only            Turn off everything that acts on a session
  --reap                 Remove background sessions that have been idle for 14 days
  --allow-answers        Let the board and the inbox answer sessions; Claude Code needs the plugin
  --allow-answers=all    The same from a phone, which can then read and search them too
  --listen[=PORT]        Let a phone in through a tunnel, on 127.0.0.1 (7433)
  --listen-lan[=PORT]    Let a phone in from your network. Plain HTTP; its token can run code
  --listen-host NAME     Another name that the phone may use for this machine; repeatable
  --listen-allow-modes M The permission modes that it may start with (default,auto,plan)
  --no-notify            Raise no notifications on the desktop
  --push URL             Push alerts to this ntfy topic, such as https://ntfy.sh/TOPIC
  --push-after SECONDS   Push only what still waits after this long (60)
  --on-alert PROGRAM     Run this for each alert, with JSON on its standard input
  --remind MINUTES       Alert once more if it still waits; 0 is never (15)
  --new-key              Replace the browser's key
  --timeout SECONDS      For wait: give up after this long, and exit with 1
  --cwd DIR              For new: the session's folder (this one)
  --name NAME            For new: its title
  --agent AGENT          For new: the agent to start, claude or codex (claude)
  --profile NAME         For new: the profile to start it in
  --model MODEL          For new: its model
  --effort LEVEL         For new: its effort, from low to max
  --permission-mode MODE For new: its permission mode
  --worktree             For new: give it a git worktree of its own
  --help, --version

A flag beats ROOKERY_* variables, which beat ~/.config/rookery/config.`,

  notify,
  scripts,
  demoNote: 'These sessions are made up. Ctrl+C stops the demo.',
  running: (count: number) => `${plural(count, 'session')} on the board. Ctrl+C stops the hub.`,
  alreadyRunning: (address: string) => `Already running: ${address}`,
  openIt: 'To open it in a browser that has no key yet:',
  linkWorksOnce:
    'This link works once, within five minutes. After that the bare address is enough.',
  stopped: 'Stopped.',
  notRunning: 'No hub is running.',
  restarted: (address: string) => `Running in the background: ${address}`,
  dropped: (flags: string) => `It no longer has: ${flags}`,
  installed: (profile: string) => `Installed the plugin in ${profile}`,
  afterInstall:
    'New sessions have it, and start the hub. In one that is open, type /reload-plugins. /rookery opens the pane.',
  uninstalled: (profile: string) => `Removed the plugin from ${profile}`,
  afterUninstall: 'A session that is open keeps it until /reload-plugins.',
  inPluginsConfig: (path: string) => `A hub that the plugin starts takes its flags from ${path}`,
  notInstalled: (profile: string) => `The plugin is not installed in ${profile}`,
  pairAt: (link: string) => `Pair a phone: ${link}`,
  toPair: 'To pair a phone, press N on the board or in the inbox.',
  phoneOnLan: (port: number) => `Port ${port} is open to your network.`,
  phoneOnLoopback: (port: number) => `Port ${port} is open on this machine only, for a tunnel.`,
  lookedIn: 'Looked in:',

  needYou: (count: number) => `${count} ${count === 1 ? 'needs' : 'need'} you`,
  statusPart: {
    stuck: (count: number) => `${count} stuck?`,
    unread: (count: number) => `${count} unread`,
    working: (count: number) => `${count} working`,
  },
  nobodyWaits: 'Nothing needs you.',
  allQuiet: 'all quiet',
  snoozed: 'Snoozed',
  showAll: '--all lists them',

  why: { state: 'State', pile: 'Pile', signals: 'Signals, strongest first' },
  doctor: {
    hub: 'Hub',
    hubRunning: (version: string, port: number) => `${version}, on port ${port}`,
    hubStopped: 'not running',
    stateFolder: 'State folder',
    config: 'Config file',
    folders: 'Folders',
    versions: (agent: string) => `${agent} versions`,
    counts: (agent: string) => `${agent} counts`,
    piles: 'Piles',
    locks: 'Lock files',
    loaded: 'Threads on its daemon',
    entries: 'Registry entries',
    alive: 'with a running process',
    transcripts: 'Transcripts read',
    jobs: 'Background jobs',
    records: 'Desktop records',
    unreadableFiles: 'Unreadable files',
    skippedLines: 'Skipped lines',
    unknownRecords: 'Records of unknown types',
    remotes: 'Other machines',
    notices: 'Notices',
    none: 'none',
  },

  // Each of these is followed by a command to paste.
  unknownCommand: (name: string) => `There is no command “${name}”.`,
  unknownFlag: (flag: string) => `There is no flag ${flag}.`,
  didYouMean: 'Did you mean:',
  seeHelp: 'For the commands and flags:',
  strayWord: (word: string) => `“${word}” is not a flag, and nothing before it takes a value.`,
  needsValue: (flag: string) => `${flag} needs a value.`,
  takesNoValue: (flag: string) => `${flag} takes no value.`,
  notForCommand: (flag: string, command: string) => `${flag} does not apply to “${command}”.`,
  notWithDemo: (flag: string) =>
    `${flag} does not apply to the demo, which reads and stores nothing.`,
  notWith: (flag: string, other: string) => `${flag} can’t be used with ${other}.`,
  notInConfig: (flag: string) => `${flag} belongs on the command line, not in the config file.`,
  badPort: (name: string, value: string) =>
    `${name} must be a number from 1024 to 65535, not “${value}”.`,
  badCount: (name: string, value: string) => `${name} takes a whole number from 1, not “${value}”.`,
  badDays: (name: string, value: string, most: number) =>
    `${name} must be a number from 1 to ${most}, not “${value}”.`,
  oneFormat: 'Give --json or --csv, not both.',
  badLanguage: (name: string, value: string) => `${name} must be en or ja, not “${value}”.`,
  badSwitch: (name: string, value: string) => `${name} must be 1 or 0, not “${value}”.`,
  badReach: (name: string, value: string) => `${name} must be local or all, not “${value}”.`,
  badHost: (name: string, value: string) =>
    `${name} must be a host, or user@host, not “${value}”. A port or an option belongs in your ssh config.`,
  badName: (name: string, value: string) =>
    `${name} must be a host’s name, with no scheme or port, not “${value}”.`,
  badMode: (name: string, value: string, modes: string) =>
    `${name} has “${value}”, which is not one of ${modes}.`,
  needsListen: (flag: string) => `${flag} needs --listen or --listen-lan.`,
  phonePortBusy: (port: number) => `Port ${port}, which is for the phone, is in use.`,
  badRoot: (name: string, value: string) =>
    `${name} must list absolute paths, and “${value}” is not one.`,
  openQuote: 'A quote is never closed.',
  inConfig: (path: string, line: number, problem: string) => `${path}, line ${line}: ${problem}`,
  badConfig: (path: string, cause: string) =>
    `${path} can’t be read (${cause}). It must be UTF-8 text of at most 64 KB.`,
  cannotWrite: (path: string, cause: string) => `${path} can’t be written (${cause}).`,
  cannotStore: (flag: string) =>
    `The value of ${flag} has a line end or a mix of quotes that the config file can’t hold.`,
  missingFolder: (name: string, path: string) => `${name} names ${path}, which is not a folder.`,
  withoutIt: 'Without it:',
  forExample: 'For example:',
  useDefaults: 'To look in the usual places instead:',
  portBusy: (port: number) => `Port ${port} is in use by another program.`,
  portHasDemo: (port: number) => `Port ${port} is showing the demo, not your sessions.`,
  portHasHub: (port: number) => `Port ${port} is showing real sessions, not the demo.`,
  portHasStranger: (port: number) =>
    `Port ${port} is in use by a Rookery hub with another state folder.`,
  otherPort: 'To use another port:',
  otherSettings: (names: string) => `The running hub has other settings: ${names}.`,
  otherVersion: (version: string) => `The running hub is version ${version}.`,
  toRestart: 'To restart it with these:',
  toKeepOrRestart: (line: string) =>
    `To apply yours and keep them: ${line}\nOr, only until the hub stops:`,
  toStopAnyway: 'To stop it all the same:',
  hubSilent: (pid: number) =>
    `The hub (process ${pid}) does not answer. End that process, then try again.`,
  hubSuspended: (pid: number) =>
    `The hub (process ${pid}) is suspended. Resume it with fg in its terminal, or with kill -CONT ${pid}.`,
  stillStarting: 'Another rookery command is still starting the hub. End that one, then try again.',
  stateHeld: (path: string) =>
    `Another hub has the state folder ${path}, and can’t be reached yet. Try again, or end that hub.`,
  stateLost: (path: string) =>
    `The hub has stopped, because its state folder ${path} was deleted, moved or locked.`,
  hubFailed: (log: string) => `The hub did not start. Its log is ${log}`,
  stateUnusable: (path: string, code: string) =>
    `Rookery can’t write to ${path} (${code}). Set ROOKERY_HOME to a folder of your own.`,
  diskFull: (path: string) => `The disk that holds ${path} is full. Make room, then try again.`,
  noProgram: (program: string) => `There is no ${program} command on PATH.`,
  startedUnseen:
    'It was opened in a terminal or in tmux, and has not begun yet. It may be asking something there.',
  claudeFailed: (words: string) => `The claude command failed: ${words}`,
  claudeTooOld: (found: string, needed: string) =>
    `The plugin needs Claude Code ${needed} or later, and this is ${found}. Run claude update, then try again. The board works without the plugin.`,
  otherCopy: (profile: string, source: string) =>
    `${profile} has another copy of the plugin: ${source}`,
  toReplace: 'To replace it:',
  needsShell: '“completion” takes bash, zsh or fish.',
  needsTerminal: 'The inbox needs a terminal.',
  forText: 'For the board as text:',
  needsSession: 'Name a session, by the start of its id or by words from its title.',
  noSuchSession: (typed: string) => `No session’s id or title fits “${typed}”.`,
  severalSessions: (typed: string, count: number) => `${count} sessions fit “${typed}”:`,
  toSeeIds: 'To see the ids:',
};

export type CommandWords = typeof commands;
