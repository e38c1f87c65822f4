// The entry point of the child process that `HistoryProcess` starts.
import { setPriority } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../core/thresholds.ts';
import { asUnusable } from '../../store/database.ts';
import type { HistoryRequest, HistoryResponse, HistoryTask, Outcome } from './messages.ts';
import { HistoryService } from './service.ts';

/** How long a review waits for the index, before it gives the figures so far and the progress. */
const REVIEW_WAITS_FOR = SECOND;
/** History runs at a lower priority than the board and the sessions. */
const NICENESS = 5;

let own: HistoryService | undefined;

async function perform(service: HistoryService, task: HistoryTask): Promise<string | undefined> {
  if (task.kind === 'record') service.record(task.observations);
  if (task.kind === 'catch-up') await service.catchUp();
  if (task.kind !== 'review') return undefined;

  const { query, format } = task;
  // A CSV has nowhere to say that it is not whole.
  await Promise.race([service.catchUp(), ...(format === 'json' ? [sleep(REVIEW_WAITS_FOR)] : [])]);
  const review = service.review(query, Date.now());
  if (format === 'json') return JSON.stringify(review);
  return (await import('./csv.ts')).csvOf(review, query.zone);
}

process.on('message', async ({ id, task, setup }: HistoryRequest) => {
  own ??= new HistoryService(setup);
  const outcome: Outcome = await perform(own, task).then(
    (text) => ({ text }),
    (error) => {
      const { why, cause } = asUnusable(error);
      return { fault: { why, cause: (cause as Error | undefined)?.message ?? '' } };
    },
  );
  const answer: HistoryResponse = { id, outcome };
  // Sending fails only if the hub has gone.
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
