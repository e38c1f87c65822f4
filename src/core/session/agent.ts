// Which agent a session belongs to. Every agent but Claude Code puts its name and a dot before its ids.
import type { Session } from './session.ts';

export const USUAL_AGENT = 'claude';

export const agentOf = (id: string) => /^([a-z]+)\./.exec(id)?.[1] ?? USUAL_AGENT;

/** Whether advice about Rookery's plugin applies to a session. */
export const takesPlugin = ({ agent }: Pick<Session, 'agent'>) => agent === USUAL_AGENT;

/** An id without what Rookery or the desktop app puts before the agent's own. */
export const bareId = (id: string) => id.replace(/^(local_|[a-z]+\.)/, '');

export const agentName = (agent: string) => agent.charAt(0).toUpperCase() + agent.slice(1);

/** In full, where a row has the short name. */
export const productName = (agent: string) =>
  agent === USUAL_AGENT ? 'Claude Code' : agentName(agent);

/** Rows name their agent only then. */
export const hasSeveralAgents = (sessions: readonly Pick<Session, 'agent'>[]) =>
  sessions.some(({ agent }) => agent !== sessions[0]?.agent);
