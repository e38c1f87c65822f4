import { type DemoLanguage, inventHistory } from '../../agents/demo/history.ts';
import { periodOf, type Query } from '../../core/history/calendar.ts';
import type { Review } from '../../core/history/review.ts';
import { tally } from '../../core/history/tally.ts';
import { IN_MEMORY } from '../../store/database.ts';
import { historyIn } from '../../store/history/queries.ts';
import { openHistory } from '../../store/history/schema.ts';
import { HistoryWriter } from '../../store/history/writer.ts';

/** Made-up history, through the real queries, in a database that is never on disk. */
export function reviewDemo(language: DemoLanguage, query: Query, now: number): Review {
  const period = periodOf(query, now);
  const { batches, observed } = inventHistory(language, period, now);
  const database = openHistory(IN_MEMORY);
  try {
    const writer = new HistoryWriter(database);
    writer.saveReadings(batches.map((batch) => ({ batch })));
    writer.saveObservations({ observed, boardFacts: [] });
    return tally(historyIn(database, period, []), period, null);
  } finally {
    database.close();
  }
}
