// Every flag, declared once. Its help is in `text/*/commands.ts`, and a test holds the two together.

import { type AgentName, OTHER_AGENTS } from '../agents/list.ts';
import { USUAL_AGENT } from '../core/session/agent.ts';
import { CHOICES } from '../core/session/start.ts';
import type { CommandName } from './commands.ts';
import * as takes from './option-values.ts';

interface FlagRules {
  takes: takes.ValueKind<unknown>;
  /** It describes a single run, so it has no variable and no place in the config file. */
  once?: true;
  /** A running hub is bound to it, so changing it takes a restart. */
  bindsHub?: true;
  /** The only commands that take it. Without this, every command does. */
  commands?: readonly CommandName[];
  /** It can't be typed with one of these, and from the config file it gives way to them. */
  notWith?: readonly string[];
  /** It is the other choice of the same setting as this flag. */
  replaces?: string;
  /** Its value is never printed, logged or served, nor put on a command line. */
  secret?: true;
}

const START_A_HUB = ['serve', 'inbox', 'open', 'restart'] as const;
const READ_THE_BOARD = ['list', 'status', 'next', 'show', 'diff', 'why', 'search'] as const;
const ofHub = { bindsHub: true, commands: START_A_HUB } as const;
const ofAlerts = { ...ofHub, commands: [...START_A_HUB, 'notify'] } as const;
const ofNew = { once: true, commands: ['new'] } as const;
const ofPhone = { ...ofHub, notWith: ['demo'] } as const;

const ofFolder = { takes: takes.folder, bindsHub: true } as const;
const AGENT_FOLDERS = Object.fromEntries(
  OTHER_AGENTS.map(([name]) => [`${name}-dir`, ofFolder]),
) as Record<`${AgentName}-dir`, typeof ofFolder>;

// biome-ignore format: a table
const TABLE = {
  port: { takes: takes.port, bindsHub: true },
  lang: { takes: takes.language },
  demo: { takes: takes.toggle, commands: ['serve', 'inbox', 'review', ...READ_THE_BOARD] },
  'no-open': { takes: takes.toggle },
  'read-only': { takes: takes.toggle, bindsHub: true },
  reap: { takes: takes.toggle, ...ofHub },
  'allow-answers': { takes: takes.reach, ...ofHub, notWith: ['demo', 'read-only'] },
  listen: { takes: takes.toggleOrPort, ...ofPhone, replaces: 'listen-lan' },
  'listen-lan': { takes: takes.toggleOrPort, ...ofPhone, replaces: 'listen' },
  'listen-host': { takes: takes.hostNames, ...ofPhone },
  'listen-allow-modes': { takes: takes.modes, ...ofPhone },
  'no-notify': { takes: takes.toggle, ...ofAlerts },
  push: { takes: takes.topic, ...ofAlerts, secret: true },
  'push-after': { takes: takes.delay(86_400), ...ofAlerts },
  'on-alert': { takes: takes.program, ...ofAlerts },
  remind: { takes: takes.delay(1440), ...ofAlerts },
  'claude-dir': { takes: takes.folders, bindsHub: true },
  remote: { takes: takes.sshHosts, bindsHub: true, commands: [...START_A_HUB, ...READ_THE_BOARD, 'stop'], notWith: ['demo', 'read-only'] },
  'projects-dir': ofFolder,
  'sessions-dir': ofFolder,
  ...AGENT_FOLDERS,
  'new-key': { takes: takes.toggle, once: true, commands: ['serve', 'restart'] },
  'dry-run': { takes: takes.toggle, once: true, commands: ['restore'] },
  yes: { takes: takes.toggle, once: true, commands: ['restore'] },
  dismiss: { takes: takes.toggle, once: true, commands: ['restore'] },
  force: { takes: takes.toggle, once: true, commands: ['install'] },
  json: { takes: takes.toggle, once: true, commands: ['list', 'review', 'show', 'diff', 'search'] },
  stat: { takes: takes.toggle, once: true, commands: ['diff'], notWith: ['json'] },
  csv: { takes: takes.toggle, once: true, commands: ['review'] },
  days: { takes: takes.days, once: true, commands: ['review'] },
  limit: { takes: takes.count, once: true, commands: ['search'] },
  all: { takes: takes.toggle, once: true, commands: ['list', 'show'] },
  cwd: { takes: takes.folder, ...ofNew },
  name: { takes: takes.freeText, ...ofNew },
  agent: { takes: takes.oneOf([USUAL_AGENT, ...OTHER_AGENTS.flatMap(([name, { starts }]) => (starts ? name : []))]), ...ofNew },
  profile: { takes: takes.freeText, ...ofNew },
  model: { takes: takes.freeText, ...ofNew },
  effort: { takes: takes.oneOf(CHOICES.effort), ...ofNew },
  'permission-mode': { takes: takes.oneOf(CHOICES.permissionMode), ...ofNew },
  worktree: { takes: takes.toggle, ...ofNew },
  timeout: { takes: takes.anySeconds, once: true, commands: ['wait'] },
  help: { takes: takes.toggle, once: true },
  version: { takes: takes.toggle, once: true },
} satisfies Record<string, FlagRules>;

export type Flag = keyof typeof TABLE;
export type FlagValues = { [Name in Flag]?: ReturnType<(typeof TABLE)[Name]['takes']['parse']> };

export const FLAGS: Record<Flag, FlagRules> = TABLE;
export const FLAG_NAMES = Object.keys(FLAGS) as Flag[];
export const HUB_FLAGS = FLAG_NAMES.filter((flag) => FLAGS[flag].bindsHub);
export const FOLDER_FLAGS = FLAG_NAMES.filter((flag) => FLAGS[flag].takes.isPath);
export const ALERT_FLAGS = HUB_FLAGS.filter((flag) => FLAGS[flag].commands?.includes('notify'));
export const SECRET_FLAGS = FLAG_NAMES.filter((flag) => FLAGS[flag].secret);
export const PHONE_FLAGS = FLAG_NAMES.filter((flag) => flag.startsWith('listen'));

export const isFlag = (name: string): name is Flag => Object.hasOwn(FLAGS, name);
export const standsAlone = (flag: Flag) => FLAGS[flag].takes.standsAlone === true;

/** Whether one hub can't have both. */
export function areRivals(one: Flag, other: Flag): boolean {
  const opposes = ({ notWith, replaces }: FlagRules, name: Flag) =>
    replaces === name || notWith?.includes(name) === true;
  return opposes(FLAGS[one], other) || opposes(FLAGS[other], one);
}
