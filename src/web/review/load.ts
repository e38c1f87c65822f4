import { computed, signal } from '@preact/signals';
import { Refusal } from '../../client/api.ts';
import { isZone, periodOf, type Range } from '../../core/history/calendar.ts';
import { HISTORY_FAULTS, type Review } from '../../core/history/review.ts';
import { commands } from '../commands/surface.ts';
import { api } from '../state/access.ts';
import { say } from '../state/overlays.ts';
import { range } from './range.ts';
import { words } from './words.ts';

/** The last answer stays up while the next is on its way. */
export const answer = signal<{ review?: Review; error?: unknown; range?: Range }>({});

let latest = 0;

/** The zone that the figures on show were added up in, which their times have to be in too. */
export const shownZone = computed(() => answer.value.review?.period.zone || undefined);

export function browserZone(): string | undefined {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return isZone(timeZone) ? timeZone : undefined;
}

const queryOf = (asked: Range) => ({ ...asked, zone: browserZone() });

/** Loads the review, repeatedly while the hub indexes. The hub paces this by delaying answers. */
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
  if (!(error instanceof Refusal)) return commands.explain(error);
  const fault = HISTORY_FAULTS.find((code) => code === error.code);
  return fault ? words.value.fault[fault](error.detail ?? '') : commands.explain(error);
}

/** Downloads the chosen period's CSV. It goes through a blob, since a link can't carry the key. */
export async function downloadCsv(): Promise<void> {
  const { dates } = periodOf(queryOf(range.peek()), Date.now());
  const [from = '', to = ''] = [dates[0], dates.at(-1)];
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
