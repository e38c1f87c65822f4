import type { Context, Hono } from 'hono';
import type { Demo } from '../../agents/demo/demo.ts';
import type { Query } from '../../core/history/calendar.ts';
import { DEFAULT_DAYS, daysFrom, isDate, isDayCount, isZone } from '../../core/history/calendar.ts';
import { HISTORY_DAYS } from '../../core/thresholds.ts';
import { Unusable } from '../../store/database.ts';
import { faultOf } from '../history/fault.ts';
import type { Format } from '../history/messages.ts';
import { Rejection } from '../server/rejection.ts';
import { serve } from '../server/serve.ts';

const TYPES = { json: 'application/json', csv: 'text/csv; charset=utf-8' };

const bad = (field: string, expected: string) =>
  new Rejection(400, 'bad-request', `${field}: Expected ${expected}`, field);

function queryOf(context: Context): Query {
  const { days, from, to, zone } = context.req.query();
  if (zone !== undefined && !isZone(zone)) throw bad('zone', 'a time zone, such as Asia/Tokyo');
  if (from === undefined && to === undefined) {
    const count = Number(days ?? DEFAULT_DAYS);
    if (!isDayCount(count)) throw bad('days', `a whole number from 1 to ${HISTORY_DAYS}`);
    return { days: count, zone };
  }
  if (days !== undefined) throw bad('days', 'either days, or from and to');
  if (!from || !isDate(from)) throw bad('from', 'a date, such as 2026-03-01');
  if (!to || !isDate(to)) throw bad('to', 'a date, such as 2026-03-31');
  if (!isDayCount(daysFrom(from, to)))
    throw bad('to', `one of the ${HISTORY_DAYS} days from ${from}`);
  return { from, to, zone };
}

interface Reviewer {
  review(query: Query, format: Format): Promise<string>;
}

/** `path` is the database's, to name when it is at fault. */
export function reviewRoutes(reviewer: Reviewer, path?: string): Hono {
  const answer =
    (format: Format) =>
    async ({ context }: { context: Context }) => {
      try {
        const text = await reviewer.review(queryOf(context), format);
        return context.body(text, 200, { 'Content-Type': TYPES[format] });
      } catch (error) {
        if (!(error instanceof Unusable)) throw error;
        return context.json({ error: faultOf(error), detail: path }, 503);
      }
    };
  return serve({ review: answer('json'), reviewCsv: answer('csv') });
}

export const demoReviewRoutes = ({ language }: Demo) =>
  reviewRoutes({
    async review(query, format) {
      // Loaded only now, since a real hub has these in its history process alone.
      const { reviewDemo } = await import('../history/demo-history.ts');
      const { csvOf } = await import('../history/csv.ts');
      const review = reviewDemo(language, query, Date.now());
      return format === 'csv' ? csvOf(review, query.zone) : JSON.stringify(review);
    },
  });
