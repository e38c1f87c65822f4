// The agents that Rookery reads: Claude Code, and those in `list.ts`.
import { ps } from '../system/ps.ts';
import type { Agent } from './agent.ts';
import { ClaudeAgent, type PromptSession } from './claude/agent.ts';
import type { Claude } from './claude/control/program.ts';
import { Disk } from './claude/files/disk.ts';
import type { Source } from './claude/source.ts';
import { LazyAgent } from './lazy-agent.ts';
import { OTHER_AGENTS } from './list.ts';
import type { SourceConfig } from './source-config.ts';

/** What only a hub has: Claude Code's files with the plugin's reports added, and its program. */
interface HubParts {
  source?: Source;
  claude?: Claude;
  /** Through the plugin, with `--allow-answers`. */
  prompt?: PromptSession;
}

export function realAgents(
  where: SourceConfig,
  { source, claude, prompt }: HubParts = {},
): Agent[] {
  const others = OTHER_AGENTS.flatMap(([name, listed]) => {
    const dir = where.agentDirs?.[name];
    const allowed = { mayAct: Boolean(claude), takesAnswers: Boolean(prompt) };
    return dir ? new LazyAgent(name, listed, { dir, where, ...allowed }) : [];
  });
  return [new ClaudeAgent(source ?? new Disk(where, ps), where, claude, prompt), ...others];
}
