import { signal } from '@preact/signals';
import { Refusal } from '../../client/api.ts';
import { isZone, type Range } from '../../core/history/calendar.ts';
import { HISTORY_FAULTS, type Review } from '../../core/history/review.ts';
import { explain } from '../commands/attempt.ts';
import { api } from '../state/access.ts';
import { say } from '../state/overlays.ts';
import { range } from './range.ts';
import { words } from './words.ts';

/** The last answer stays up while the next is on its way. */
export const answer = signal<{ review?: Review; error?: unknown; range?: Range }>({});

let latest = 0;

function queryOf(asked: Range) {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return { ...asked, zone: isZone(timeZone) ? timeZone : undefined };
}

/** Goes on asking while the hub indexes. The hub holds each answer back, so this doesn't spin. */
export async function load(): Promise<void> {
  const [turn, asked] = [++latest, range.peek()];
  while (turn === latest) {
    const outcome = await api.review(queryOf(asked)).then(
      (review) => ({ review }),
      (error) => ({ review: undefined, error }),
    );
    if (turn === latest) answer.value = { ...outcome, range: asked };
    if (!outcome.review?.indexing) return;
  }
}

export function stopLoading(): void {
  latest += 1;
}

export function troubleOf(error: unknown): string {
  if (!(error instanceof Refusal)) return explain(error);
  const fault = HISTORY_FAULTS.find((code) => code === error.code);
  return fault ? words.value.fault[fault](error.detail ?? '') : explain(error);
}

/** Through a blob, since a plain link could not carry the key. */
export async function downloadCsv({ from, to }: Review['period']): Promise<void> {
  try {
    const { body } = await api.reviewCsv(queryOf({ from, to }));
    const blob = await new Response(body, { headers: { 'content-type': 'text/csv' } }).blob();
    const href = URL.createObjectURL(blob);
    const download = `rookery-${from}-${to}.csv`;
    Object.assign(document.createElement('a'), { href, download }).click();
    URL.revokeObjectURL(href);
  } catch (error) {
    say(troubleOf(error));
  }
}
