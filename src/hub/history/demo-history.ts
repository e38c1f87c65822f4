import { periodOf, type Query } from '../../core/history/calendar.ts';
import type { Review } from '../../core/history/review.ts';
import { tally } from '../../core/history/tally.ts';
import { type DemoLanguage, inventHistory } from '../../sources/demo/history.ts';
import { IN_MEMORY } from '../../store/database.ts';
import { historyIn } from '../../store/history/queries.ts';
import { openHistory } from '../../store/history/schema.ts';
import { HistoryWriter } from '../../store/history/writer.ts';

/** Made-up history, through the real queries, in a database that is never on disk. */
export function reviewDemo(language: DemoLanguage, query: Query, now: number): Review {
  const period = periodOf(query, now);
  const { harvests, spells } = inventHistory(language, period, now);
  const database = openHistory(IN_MEMORY);
  try {
    const writer = new HistoryWriter(database);
    writer.saveReadings(
      harvests.map((harvest) => ({ harvest })),
      0,
    );
    writer.saveObservations({ spells, sightings: [] });
    return tally(historyIn(database, period, []), period, null);
  } finally {
    database.close();
  }
}
