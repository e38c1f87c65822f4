// Makes words of the review's figures, the same way for the page and the command.
import {
  type Figures,
  type Progress,
  type Review,
  type Times,
  type Totals,
  tokensIn,
  type Wait,
} from '../core/history/review.ts';
import { HOUR, MINUTE, SECOND } from '../core/thresholds.ts';
import { review as en, type ReviewWords } from './en/review.ts';
import { review as ja } from './ja/review.ts';

export const REVIEW_WORDS = { en, ja };

export const number = (w: ReviewWords, count: number) => count.toLocaleString(w.locale);

export const shareOf = ({ done, total }: Progress) => Math.floor((100 * done) / (total || 1));

export function length(w: ReviewWords, ms: number): string {
  const [seconds, minutes] = [Math.round(ms / SECOND), Math.round(ms / MINUTE)];
  if (ms > 0 && seconds < 60) return w.seconds(Math.max(1, seconds));
  if (minutes < 60) return w.minutes(minutes);
  if (ms >= 100 * HOUR || minutes % 60 === 0) return w.hours(number(w, Math.round(ms / HOUR)));
  return w.hoursAndMinutes(Math.floor(minutes / 60), minutes % 60);
}

/** Where some of the work went unwatched, the waits that are known are only the least it can be. */
export function waited(w: ReviewWords, { waitingMs, unmeasuredMs }: Times): string {
  if (waitingMs === null) return w.notMeasured;
  return unmeasuredMs > 0 ? w.atLeast(length(w, waitingMs)) : length(w, waitingMs);
}

export const tokens = (w: ReviewWords, count: number) =>
  count.toLocaleString(w.locale, { notation: 'compact', maximumSignificantDigits: 3 });

/** Where Claude Code has given no cost for some replies, what it gave is only the least it can be. */
export function cost(w: ReviewWords, { costUsd, isCostPartial }: Figures): string {
  if (costUsd === null) return '–';
  const dollars = costUsd.toLocaleString('en', { style: 'currency', currency: 'USD' });
  return isCostPartial ? w.atLeast(dollars) : dollars;
}

// A date parses as midnight in UTC.
const DATE = { timeZone: 'UTC', day: 'numeric' } as const;

/** Making a format takes far longer than using one, so each is kept. */
function dateFormat(options: Intl.DateTimeFormatOptions) {
  const formats = new Map<string, Intl.DateTimeFormat>();
  return ({ locale }: ReviewWords, date: string | number, timeZone = options.timeZone) => {
    const key = `${locale} ${timeZone}`;
    const format = formats.get(key) ?? new Intl.DateTimeFormat(locale, { ...options, timeZone });
    formats.set(key, format);
    return format.format(new Date(date));
  };
}

export const shortDayName = dateFormat({ ...DATE, month: 'numeric' });
export const dayName = dateFormat({ ...DATE, month: 'short', weekday: 'short' });
export const momentName = dateFormat({
  month: 'short',
  day: 'numeric',
  hour: '2-digit',
  minute: '2-digit',
  hourCycle: 'h23',
});

export const periodName = (w: ReviewWords, { from, to }: Review['period']) =>
  from === to ? dayName(w, from) : w.between(dayName(w, from), dayName(w, to));

/** The dots stand for arguments, which are not kept. After a chain they would pass for more programs. */
export function waitName(w: ReviewWords, { tool, command, rule, denied }: Wait): string {
  if (!command) return tool ?? w.unknownTool;
  return rule || denied || command.includes(',') ? command : `${command} …`;
}

interface Figure {
  name: string;
  value: string;
  note?: string;
}

export function figuresOf(w: ReviewWords, totals: Totals): Figure[] {
  const { inputTokens, outputTokens, cacheCreationTokens, cacheReadTokens } = totals;
  const parts = [inputTokens, outputTokens, cacheCreationTokens + cacheReadTokens];
  const [input = '', output = '', cache = ''] = parts.map((count) => tokens(w, count));
  return [
    { name: w.working, value: length(w, totals.workingMs), note: w.inSessions(totals.sessions) },
    { name: w.waitingOnYou, value: waited(w, totals) },
    { name: w.prompts, value: number(w, totals.prompts), note: w.withCalls(totals.toolCalls) },
    { name: w.errors, value: number(w, totals.errors) },
    {
      name: w.tokens,
      value: tokens(w, tokensIn(totals)),
      note: w.tokenParts(input, output, cache),
    },
    { name: w.cost, value: cost(w, totals), note: costNote(w, totals) },
  ];
}

function costNote(w: ReviewWords, { costUsd, uncostedSessions, sessions }: Totals): string {
  if (costUsd === null) return w.noCost;
  return uncostedSessions > 0 ? w.partialCost(uncostedSessions, sessions) : w.costNote;
}
