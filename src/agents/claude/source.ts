import type { Agent, ReadOptions } from '../agent.ts';
import type { Facts } from './facts.ts';

/** Where Claude Code's facts come from: its files, with or without the plugin's reports. */
export interface Source extends Pick<Agent, 'watch' | 'poll' | 'close'> {
  read(options?: ReadOptions): Promise<Facts>;
}
