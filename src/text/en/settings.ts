type Report = (flags: string, path: string) => string;

export const settings = {
  file: (path: string, exists: boolean) => `Config file: ${path}${exists ? '' : ' (none yet)'}`,
  source: { flag: 'command line', file: 'config file', default: 'default', hub: 'the running hub' },
  hidden: '(hidden)',
  beaten: 'overridden',
  givesWay: (rival: string) => `off, because of --${rival}`,
  notPrivate: 'Other users can read the config file, which holds a secret. Run chmod 600 on it.',
  notApplied: (flags: string) => `The running hub has other values than the file for: ${flags}`,
  toChange: 'To change one:',
  configUsage: '“config” takes add or remove, and then flags.',
  /** What is said if the file has changed, and if it has not. */
  addition: [
    (flags, path) => `Added ${flags} to ${path}`,
    (flags, path) => `${path} already has ${flags}`,
  ] as [Report, Report],
  removal: [
    (flags, path) => `Removed ${flags} from ${path}`,
    (flags, path) => `${path} does not have ${flags}`,
  ] as [Report, Report],
  variableWins: (name: string) => `${name} is set here, and beats the file at the next start.`,
  atNextStart: 'No hub is running. The next one will read the file.',
  applied: (address: string) => `The hub has restarted with the change: ${address}`,

  autostart: {
    usage: '“autostart” takes on or off.',
    isOn: (path: string) => `The hub starts at login: ${path}`,
    isOff: 'The hub does not start at login.',
    noManager: (program: string) =>
      `There is no ${program} here. To start the hub at login, have your login script run: rookery open --no-open`,
    notStarted: (path: string, cause: string) =>
      `${path} is in place for the next login, but could not be started now: ${cause}`,
    toUndo: 'To take it out again:',
    notKept: (flags: string) =>
      `At login the hub has only the config file’s settings, so not ${flags}. Keep each with:`,
  },
};

export type SettingWords = typeof settings;
