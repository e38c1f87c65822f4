// What the process that `clerk.ts` starts runs.
import { setPriority } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../core/thresholds.ts';
import { asUnusable } from '../../store/database.ts';
import type { Answer, Errand, Order, Outcome } from './errands.ts';
import { Historian } from './historian.ts';

/** After this a review gives the figures so far, and the progress. */
const PATIENCE = SECOND;
/** Behind the board, and behind the sessions themselves. */
const NICENESS = 5;

let own: Historian | undefined;

async function perform(historian: Historian, errand: Errand): Promise<string | undefined> {
  if (errand.kind === 'record') historian.record(errand.observations);
  if (errand.kind === 'catch-up') await historian.catchUp();
  if (errand.kind !== 'review') return undefined;

  const { query, format } = errand;
  // A CSV has nowhere to say that it is not whole.
  await Promise.race([historian.catchUp(), ...(format === 'json' ? [sleep(PATIENCE)] : [])]);
  const review = historian.review(query, Date.now());
  if (format === 'json') return JSON.stringify(review);
  return (await import('./csv.ts')).csvOf(review, query.zone);
}

process.on('message', async ({ id, errand, setup }: Order) => {
  own ??= new Historian(setup);
  const outcome: Outcome = await perform(own, errand).then(
    (text) => ({ text }),
    (error) => {
      const { why, cause } = asUnusable(error);
      return { fault: { why, cause: (cause as Error | undefined)?.message ?? '' } };
    },
  );
  const answer: Answer = { id, outcome };
  // It fails only if the hub has gone.
  process.send?.(answer, () => {});
});

process.on('disconnect', () => {
  own?.close();
  process.exit();
});
// A terminal sends these to the hub too, which then has its last observations to store.
for (const signal of ['SIGINT', 'SIGHUP']) process.on(signal, () => {});

try {
  setPriority(NICENESS);
} catch {
  // The hub was started with a lower priority still.
}
