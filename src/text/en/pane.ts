// Words for the plugin alone. Its pane shares the rest with the inbox.
import { plural } from './plural.ts';

export const pane = {
  /** Follows a session's title. */
  calls: (where: string) => ` needs you (${where})`,
  andMore: (count: number) => ` and ${count} more`,
  show: 'Show',
  hide: 'Hide',
  youAreHere: (title: string, where: string) => `You are here: ${title} (${where})`,
  thisSession: 'That is this session.',
  quietSessions: (count: number) => `${plural(count, 'quiet session')}: no turn in the last hour`,
  moreBelow: (count: number) => `↓ ${count} more`,
  moreOnBoard: (count: number) => `${count} more on the board: /rookery open`,
  toFocus: 'ctrl+x tab to use the keys',
  leave: 'leave',
  move: 'move',
  pairWith: 'Open this on your phone. N in the inbox or on the board shows it as a code.',
  hubDown: 'The hub is not running, or does not answer.',
  hubOlder: 'The running hub is older than this plugin.',
  proxied: (address: string, variables: string[]) =>
    `Calls to the hub would go through your proxy, so none is made. Add ${address} to ${variables.join(' and ')}, and start Claude Code again.`,
  startHub: 'Start it',
  restartHub: 'Restart it',
  noNode: 'Rookery needs Node 20.19 or later, and there is no node on PATH.',
  isOff: 'Rookery is off. /config turns it on.',
  usage: 'Use /rookery for the pane, or /rookery open, restart or stop for the hub.',
};

export type PaneWords = typeof pane;
