import { plural } from './plural.ts';

export const review = {
  locale: 'en',
  title: 'Review',
  period: 'Period',
  lastDays: (days: number): string => (days === 1 ? 'Today' : `${days} days`),
  from: 'From',
  to: 'To',
  between: (from: string, to: string) => `${from} – ${to}`,
  inZone: (zone: string) => `Times in ${zone}`,
  badRange: (days: number) => `Choose a range of 1 to ${days} days, with its start first.`,
  download: 'Download CSV',
  loading: 'Adding up…',
  indexing: (percent: number) => `Reading your transcripts: ${percent}%`,
  indexingAdvice: 'The figures grow until that is done.',
  nothing: 'No session did anything in this period.',
  nothingAdvice: 'Try a longer one. The review is built from the transcripts on this machine.',
  tryAgain: 'Try again',
  fault: {
    'history-corrupt': (path: string) =>
      `The history in ${path} is damaged. Move that file away, and it is built again from the transcripts.`,
    'history-newer': (path: string) =>
      `The history in ${path} is from a newer Rookery. Upgrade, or move that file away to start afresh.`,
    'history-unavailable': (path: string) =>
      `Rookery can’t write the history in ${path}. Check that the file is yours and that the disk has room.`,
    'history-locked': (path: string) =>
      `Another program has locked the history in ${path}. Close it, or resume it if it is suspended, and try again.`,
  },

  seconds: (count: number) => `${count} s`,
  minutes: (count: number) => `${count} min`,
  hours: (count: string) => `${count} h`,
  hoursAndMinutes: (hours: number, minutes: number) => `${hours} h ${minutes} min`,
  hourName: (hour: number) => `${hour}:00`,
  atLeast: (amount: string) => `≥ ${amount}`,
  notMeasured: 'not measured',
  unmeasured: 'Working, waits not measured',
  unmeasuredNote: (length: string) =>
    `Waits for a permission are measured only while Rookery runs. ${length} of the work is from other times, and may include some.`,

  working: 'Working',
  waiting: 'Waiting',
  waitingOnYou: 'Waiting on you',
  prompts: 'Prompts',
  toolCalls: 'Tool calls',
  errors: 'Errors',
  tokens: 'Tokens',
  cost: 'Cost',
  inSessions: (count: number) => `in ${plural(count, 'session')}`,
  withCalls: (count: number) => plural(count, 'tool call'),
  tokenParts: (input: string, output: string, cache: string) =>
    `${input} in · ${output} out · ${cache} cache`,
  costNote: 'as Claude Code gave it',
  partialCost: (uncosted: number, sessions: number) =>
    `incomplete for ${uncosted.toLocaleString('en')} of ${plural(sessions, 'session')}`,
  noCost: 'None was reported',

  byDay: 'By day',
  byHour: 'By hour of day',
  byProject: 'By project',
  byAgent: 'By agent',
  agent: 'Agent',
  day: 'Day',
  hour: 'Hour',
  project: 'Project',
  noProject: 'No project',
  asTable: 'Table',
  asChart: 'Chart',
  tools: 'Most-used tools',
  tool: 'Tool',
  subagents: 'Subagents',
  type: 'Type',
  times: 'Times',
  none: 'None in this period.',
  showAll: (count: number) => `Show all ${count.toLocaleString('en')}`,
  showMore: (left: number) => `Show more (${left.toLocaleString('en')} left)`,
  andMore: (count: number) => `and ${count.toLocaleString('en')} more`,

  keptWaiting: 'What kept sessions waiting',
  askedFor: 'Asked to allow',
  unknownTool: 'Unknown tool',
  rule: 'Allow rule',
  copyRule: (rule: string) => `Copy ${rule}`,
  copy: 'Copy',
  ruleCopied: 'Copied. Add it with /permissions in Claude Code.',
  denied: 'No rule: you have denied it',
  ruleAdvice:
    'Add a rule with /permissions, in projects that you trust. Only known tests, builds, linters and reads get one, and Rookery never changes your settings.',
  noWaits: 'No wait for a permission in this period.',
  noWaitsMeasured:
    'None measured: Rookery wasn’t always running. Leave it on, and the waits appear here.',

  sessions: 'Sessions',
  longestSessions: 'Longest sessions',
  costliestSessions: 'Costliest sessions',
  session: 'Session',
  started: 'Started',
  timeline: 'Timeline',
  timelineOf: (title: string) => `Timeline of ${title}`,
  state: 'State',
  states: { working: 'Working', waiting: 'Waiting', error: 'Error', idle: 'Idle' },
  length: 'Length',
};

export type ReviewWords = typeof review;
