// Adds a period's history up into the review.

import { lastName, printable } from '../redact/clean.ts';
import { agentOf } from '../session/agent.ts';
import { shortId } from '../session/title.ts';
import { type Period, split } from './calendar.ts';
import type { History, Occurrence, RunningTotal, SessionHistory } from './facts.ts';
import { type Interval, lengthOf } from './intervals.ts';
import { projectLabeller } from './projects.ts';
import type {
  Count,
  Figures,
  Progress,
  ProjectLabel,
  Review,
  ReviewedSession,
  Times,
  Totals,
} from './review.ts';
import { activeMs, tokensIn } from './review.ts';
import { type Timeline, timelineOf } from './timeline.ts';
import { rankWaits } from './waits.ts';

const NO_TIMES: Times = { workingMs: 0, waitingMs: null, unmeasuredMs: 0 };
const SHOWN_STATES = ['working', 'waiting', 'error'] as const;

type Unlabelled = Omit<ReviewedSession, keyof ProjectLabel>;

export function tally(history: History, period: Period, indexing: Progress | null): Review {
  const { dates, zone, slots } = period;
  const days = new Map(dates.map((date) => [date, { date, ...NO_TIMES }]));
  const hours = Array.from({ length: 24 }, (_, hour) => ({ hour, ...NO_TIMES }));
  const spread = (intervals: Interval[], field: keyof Times, weight = 1) => {
    for (const interval of intervals) {
      split(slots, interval, ({ date, hour }, ms) => {
        for (const times of [days.get(date), hours[hour]]) {
          if (times) times[field] = (times[field] ?? 0) + ms * weight;
        }
      });
    }
  };

  const active = new Map<SessionHistory, Unlabelled>();
  let isWatched = false;
  for (const past of history.pasts) {
    const timeline = timelineOf(past, period);
    spread(timeline.working, 'workingMs');
    spread(timeline.unmeasured, 'unmeasuredMs');
    spread(timeline.waiting, 'waitingMs');
    // This adds nothing, but turns null into zero.
    spread(timeline.watched, 'waitingMs', 0);
    isWatched ||= timeline.watched.length > 0;
    const session = sessionOf(past, timeline);
    if (session) active.set(past, session);
  }
  const labelOf = projectLabeller([...active.keys()]);
  const sessions = [...active].map(([past, session]) => ({ ...session, ...labelOf(past) }));
  sessions.sort((a, b) => b.startedAt - a.startedAt || (a.id < b.id ? -1 : 1));

  const totals = totalsOf(sessions);
  if (isWatched) totals.waitingMs ??= 0;
  const projects = totalsBy('project', sessions, (project, group) => ({
    project,
    projectPath: group.find((each) => each.projectPath)?.projectPath ?? null,
  }));
  const agents = totalsBy('agent', sessions, (agent) => ({ agent }));
  // No waiting is a zero only if all the work was watched.
  for (const times of [totals, ...days.values(), ...hours, ...projects, ...agents, ...sessions]) {
    if (times.waitingMs === 0 && times.unmeasuredMs > 0) times.waitingMs = null;
  }
  return {
    version: 1,
    period: { from: dates[0] ?? '', to: dates.at(-1) ?? '', zone },
    indexing,
    totals,
    days: [...days.values()],
    hours,
    projects,
    agents,
    tools: rank(history.pasts, 'call'),
    subagents: rank(history.pasts, 'subagent'),
    waits: rankWaits(history, period),
    sessions,
  };
}

/** Undefined for a session that was open but did nothing. */
function sessionOf(past: SessionHistory, timeline: Timeline): Unlabelled | undefined {
  const { id, cwd, counts } = past;
  const { working, waiting, watched, unmeasured } = timeline;
  const ends = [working[0], working.at(-1), waiting[0], waiting.at(-1)];
  const costs = past.costs.filter((cost) => growthOf(cost) > 0);
  const worked = [
    past.firstAt,
    past.lastAt,
    ...ends.flatMap((end) => (end ? [end.from, end.to] : [])),
  ];
  // A cost with no work beside it, as of a `/compact`, still has to be in some day.
  const times = worked.some(Number.isFinite)
    ? worked.filter(Number.isFinite)
    : costs.map(({ at }) => at);
  if (times.length === 0) return undefined;
  const [startedAt, endedAt] = [Math.min(...times), Math.max(...times)];
  const folder = printable(lastName(cwd ?? '')) || shortId(id);

  const countOf = (wanted: Occurrence['kind']) =>
    counts.reduce((sum, { kind, count }) => (kind === wanted ? sum + count : sum), 0);
  const segments = SHOWN_STATES.flatMap((state) =>
    timeline[state].map(({ from, to }) => ({ state, from, to })),
  );
  return {
    id,
    agent: agentOf(id),
    title: past.title ?? [folder, past.branchSuffix].filter(Boolean).join(' '),
    cwd,
    startedAt,
    endedAt,
    workingMs: lengthOf(working),
    waitingMs: watched.length + waiting.length > 0 ? lengthOf(waiting) : null,
    unmeasuredMs: lengthOf(unmeasured),
    prompts: countOf('prompt'),
    toolCalls: countOf('call'),
    subagents: countOf('subagent'),
    errors: countOf('error'),
    inputTokens: past.inputTokens,
    outputTokens: past.outputTokens,
    cacheCreationTokens: past.cacheCreationTokens,
    cacheReadTokens: past.cacheReadTokens,
    // A total that stands still is one from before the session was resumed.
    costUsd: inMicrodollars(costs.reduce((sum, cost) => sum + growthOf(cost), 0)) || null,
    isCostPartial: past.isCostPartial || (costs.length === 0 && tokensIn(past) > 0),
    timeline: segments.filter(({ from }) => from >= startedAt).sort((a, b) => a.from - b.from),
  };
}

const inMicrodollars = (usd: number) => Math.round(usd * 1e6) / 1e6;

/** What the running total grew by. A fork's starts from its parent's, unless it is seen to be less. */
function growthOf({ first, inherited, before, after }: RunningTotal): number {
  return after - Math.max(before, first >= inherited ? inherited : 0);
}

function totalsOf(sessions: ReviewedSession[]): Totals {
  const sum = (field: Exclude<keyof Figures, 'isCostPartial'>) =>
    sessions.reduce((total, session) => total + (session[field] ?? 0), 0);
  const isKnown = (field: 'waitingMs' | 'costUsd') => sessions.some((each) => each[field] !== null);
  const uncostedSessions = sessions.filter(({ isCostPartial }) => isCostPartial).length;
  return {
    sessions: sessions.length,
    uncostedSessions,
    workingMs: sum('workingMs'),
    waitingMs: isKnown('waitingMs') ? sum('waitingMs') : null,
    unmeasuredMs: sum('unmeasuredMs'),
    prompts: sum('prompts'),
    toolCalls: sum('toolCalls'),
    subagents: sum('subagents'),
    errors: sum('errors'),
    inputTokens: sum('inputTokens'),
    outputTokens: sum('outputTokens'),
    cacheCreationTokens: sum('cacheCreationTokens'),
    cacheReadTokens: sum('cacheReadTokens'),
    costUsd: isKnown('costUsd') ? inMicrodollars(sum('costUsd')) : null,
    isCostPartial: uncostedSessions > 0,
  };
}

/** The totals of each group of sessions, with its label, the busiest first. */
function totalsBy<Label>(
  field: 'project' | 'agent',
  sessions: ReviewedSession[],
  labelOf: (name: string, group: ReviewedSession[]) => Label,
): (Label & Totals)[] {
  const groups = new Map<string, ReviewedSession[]>();
  for (const session of sessions) {
    const group = groups.get(session[field]);
    if (group) group.push(session);
    else groups.set(session[field], [session]);
  }
  return [...groups]
    .map(([name, group]) => ({ ...labelOf(name, group), ...totalsOf(group) }))
    .sort((a, b) => activeMs(b) - activeMs(a));
}

function rank(pasts: SessionHistory[], wanted: Occurrence['kind']): Count[] {
  const totals = new Map<string, number>();
  for (const { counts } of pasts) {
    for (const { kind, name, count } of counts) {
      if (kind === wanted) totals.set(name, (totals.get(name) ?? 0) + count);
    }
  }
  return [...totals]
    .map(([name, count]) => ({ name, count }))
    .sort((a, b) => b.count - a.count || (a.name < b.name ? -1 : 1));
}
