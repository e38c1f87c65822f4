// The review as tables for a terminal.

import {
  activeMs,
  type Count,
  type Figures,
  type Review,
  type ReviewedSession,
  type Times,
} from '../../core/history/review.ts';
import { agentName } from '../../core/session/agent.ts';
import { shortId } from '../../core/session/title.ts';
import type { Language } from '../../text/language.ts';
import { dotted } from '../../text/phrases.ts';
import * as say from '../../text/review-phrases.ts';
import { clip, table } from './table.ts';

/** `--json` and `--csv` have the rest. */
const MOST_ROWS = 10;

export function reviewLines(review: Review, language: Language): string[] {
  const w = say.REVIEW_WORDS[language];
  const { totals, days, hours, projects, waits, sessions } = review;
  const { zone } = review.period;
  const heading = dotted(say.periodName(w, review.period), zone && w.inZone(zone));
  if (totals.sessions === 0) return [heading, w.nothing];

  const section = (title: string, head: string[], rows: string[][], most = MOST_ROWS) => {
    if (rows.length === 0) return [];
    const rest = rows.length > most ? [`  ${w.andMore(rows.length - most)}`] : [];
    const shown = [...(head.length > 0 ? [head] : []), ...rows.slice(0, most)];
    return ['', title, ...table(shown, '  '), ...rest];
  };
  const timed = <Row extends Times>(title: string, rows: Row[], name: (row: Row) => string) => {
    const cells = (row: Row) => [name(row), say.length(w, row.workingMs), say.waited(w, row)];
    const active = rows.filter((row) => activeMs(row) > 0);
    return section(title, ['', w.working, w.waiting], active.map(cells), rows.length);
  };
  const counted = (title: string, counts: Count[]) =>
    section(
      title,
      [],
      counts.map(({ name, count }) => [clip(name, 40), say.number(w, count)]),
    );

  const waitRows = waits.map((wait) => [
    say.waitName(w, wait),
    say.length(w, wait.waitingMs),
    say.number(w, wait.count),
    wait.rule ?? (wait.denied ? w.denied : ''),
  ]);
  const spent = [w.working, w.waiting, w.cost];
  const spentBy = (row: Figures) => [
    say.length(w, row.workingMs),
    say.waited(w, row),
    say.cost(w, row),
  ];
  const projectRows = projects.map((row) => [
    clip(row.project || w.noProject, 40),
    ...spentBy(row),
  ]);
  // A hub of 0.2.0 gives no `agents`.
  const agentRows = (review.agents ?? []).map((row) => [agentName(row.agent), ...spentBy(row)]);
  const topSessions = (title: string, measure: (session: ReviewedSession) => number) => {
    const rows = sessions
      .filter((session) => measure(session) > 0)
      .sort((a, b) => measure(b) - measure(a))
      .slice(0, MOST_ROWS)
      .map((session) => [shortId(session.id), clip(session.title, 30), ...spentBy(session)]);
    return section(title, ['', '', ...spent], rows);
  };
  const figures = say.figuresOf(w, totals).map(({ name, value, note = '' }) => [name, value, note]);
  return [
    heading,
    ...table(figures, '  '),
    ...section(w.keptWaiting, ['', w.waiting, w.times, w.rule], waitRows),
    ...timed(w.byDay, days, ({ date }) => say.dayName(w, date)),
    ...timed(w.byHour, hours, ({ hour }) => w.hourName(hour)),
    ...section(w.byProject, ['', ...spent], projectRows),
    ...(agentRows.length > 1 ? section(w.byAgent, ['', ...spent], agentRows) : []),
    ...counted(w.tools, review.tools),
    ...counted(w.subagents, review.subagents),
    ...topSessions(w.longestSessions, activeMs),
    ...topSessions(w.costliestSessions, ({ costUsd }) => costUsd ?? 0),
    ...(totals.unmeasuredMs > 0 ? ['', w.unmeasuredNote(say.length(w, totals.unmeasuredMs))] : []),
  ];
}
