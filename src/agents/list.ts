// The agents beside Claude Code. A new one is a folder beside this file, and a line in this list.
// Its name gives its sessions' `agent`, its flag `--NAME-dir` and its usual folder `~/.NAME`.
import type { Agent } from './agent.ts';
import type { SourceConfig } from './source-config.ts';

export interface AgentSetup {
  /** The agent's own folder, which exists. */
  dir: string;
  where: SourceConfig;
  /** Whether it may be controlled. Only a hub without `--read-only` may. */
  mayAct: boolean;
  /** Whether its sessions may be answered and prompted, as with `--allow-answers`. */
  takesAnswers: boolean;
}

export interface ListedAgent {
  /** The agent's own variable that moves its folder. */
  variable: string;
  /** Whether `rookery new` can start its sessions. */
  starts?: true;
  load(): Promise<{ createAgent(setup: AgentSetup): Agent }>;
}

const TABLE = {
  codex: { variable: 'CODEX_HOME', starts: true, load: () => import('./codex/agent.ts') },
  copilot: { variable: 'COPILOT_HOME', load: () => import('./copilot/agent.ts') },
} satisfies Record<string, ListedAgent>;

export type AgentName = keyof typeof TABLE;
export const OTHER_AGENTS = Object.entries(TABLE) as [AgentName, ListedAgent][];
