// The review as tables for a terminal.
import { activeMs, type Count, type Review, type Times } from '../core/history/review.ts';
import { shortId } from '../core/title.ts';
import type { Language } from '../text/language.ts';
import * as say from '../text/review-phrases.ts';
import { clip, table } from './table.ts';

/** `--json` and `--csv` have the rest. */
const MOST_ROWS = 10;

export function reviewLines(review: Review, language: Language): string[] {
  const w = say.REVIEW_WORDS[language];
  const { totals, days, hours, projects, waits, sessions } = review;
  const heading = say.periodName(w, review.period);
  if (totals.sessions === 0) return [heading, w.nothing];

  const section = (title: string, head: string[], rows: string[][], most = MOST_ROWS) => {
    if (rows.length === 0) return [];
    const rest = rows.length > most ? [`  ${w.andMore(rows.length - most)}`] : [];
    const shown = [...(head.length > 0 ? [head] : []), ...rows.slice(0, most)];
    return ['', title, ...table(shown, '  '), ...rest];
  };
  const timed = <Row extends Times>(
    title: string,
    rows: Row[],
    name: (row: Row) => string,
    most?: number,
  ) => {
    const cells = (row: Row) => [name(row), say.length(w, row.workingMs), say.waited(w, row)];
    const active = rows.filter((row) => activeMs(row) > 0);
    return section(title, ['', w.working, w.waiting], active.map(cells), most);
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
  const sessionRows = sessions
    .toSorted((a, b) => activeMs(b) - activeMs(a))
    .slice(0, MOST_ROWS)
    .map((session) => [
      shortId(session.id),
      clip(session.title, 36),
      say.length(w, session.workingMs),
      say.waited(w, session),
    ]);
  const figures = say.figuresOf(w, totals).map(({ name, value, note = '' }) => [name, value, note]);
  return [
    heading,
    ...table(figures, '  '),
    ...section(w.keptWaiting, ['', w.waiting, w.times, w.rule], waitRows),
    ...timed(w.byDay, days, ({ date }) => say.dayName(w, date), days.length),
    ...timed(w.byHour, hours, ({ hour }) => w.hourName(hour), hours.length),
    ...timed(w.byProject, projects, ({ project }) => clip(project || w.noProject, 40)),
    ...counted(w.tools, review.tools),
    ...counted(w.subagents, review.subagents),
    ...section(w.longestSessions, ['', '', w.working, w.waiting], sessionRows),
    ...(totals.unmeasuredMs > 0 ? ['', w.unmeasuredNote(say.length(w, totals.unmeasuredMs))] : []),
  ];
}
