import type { ReadOptions } from '../../agents/agent.ts';
import { realAgents } from '../../agents/index.ts';
import { assemble } from '../../core/board/board.ts';
import { Clock } from '../../core/clock.ts';
import { heldByMarks } from '../../core/marks/upkeep.ts';
import type { ResolvedSession } from '../../core/session/resolve.ts';
import { MarkStore } from '../../store/marks.ts';
import { OpenSessions } from '../../store/open-sessions.ts';
import { PullRequestCache } from '../../store/pull-requests.ts';
import { QueueStore } from '../../store/queue.ts';
import type { Invocation } from '../invocation.ts';

/** Which sessions are wanted. `in-use` may leave out closed terminals, and `all` adds those that have left the board. */
export type Extent = 'in-use' | 'board' | 'all';

export async function assembleFiles({ settings, language }: Invocation, extent: Extent) {
  const { demo } = settings.given;
  const agents = demo
    ? [new (await import('../../agents/demo/demo.ts')).Demo(language)]
    : realAgents(settings.where);
  const stateDir = demo ? undefined : settings.stateDir;
  const marks = new MarkStore(stateDir);
  marks.close();
  // Sessions with a mark that a prompt would end are read in full, since only a hub searches back
  // for prompts.
  const liftable = [...marks.all].flatMap(([id, m]) => ((m.settledAt ?? m.unreadAt) ? id : []));
  const openSessions = new OpenSessions(stateDir);
  const ids = [...heldByMarks(marks.all), ...liftable, ...openSessions.ids];
  const all = extent === 'all';
  const options: ReadOptions =
    extent === 'in-use' ? { only: extent, ids: openSessions.ids } : { all, ids };
  await Promise.all(agents.map((agent) => agent.read(options)));
  const clock = new Clock(Date.now());
  const states = agents.map((agent) => agent.stateAt(clock));
  const remembered = openSessions.follow(states, clock.now);
  const prChecks = new PullRequestCache(stateDir).checks;
  const { board, resolvedSessions } = assemble(
    {
      agents: states,
      marks: marks.all,
      prChecks,
      remembered,
      queue: new QueueStore(stateDir),
      all,
    },
    clock,
  );
  board.notices.push(...marks.notices);
  const agentOf = ({ snapshot }: ResolvedSession) =>
    agents.find((_, index) => states[index]?.snapshots.includes(snapshot));
  return { agents, agentOf, board, resolvedSessions, marks, openSessions };
}
