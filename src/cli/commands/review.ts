import type { Review } from '../../core/history/review.ts';
import type { Invocation } from '../invocation.ts';
import { misuse } from '../problem.ts';
import { hubForSameFolders } from '../read-board.ts';
import { readReview } from '../read-review.ts';

export async function run(invocation: Invocation): Promise<void> {
  const { json, csv } = invocation.settings.given;
  if (json && csv) throw misuse((words) => words.oneFormat);
  const hub = await hubForSameFolders(invocation);
  const review = await readReview(invocation, hub);
  process.stdout.write(await textOf(review, invocation));
  if (json || csv) return;
  const { remotes = [] } = (hub ?? invocation).settings;
  if (remotes.length > 0)
    console.log(`\n${invocation.words.remotes.notReviewed(remotes.join(', '))}`);
}

async function textOf(review: Review, { settings, language }: Invocation): Promise<string> {
  if (settings.given.json) return `${JSON.stringify(review)}\n`;
  if (settings.given.csv) return (await import('../../hub/history/csv.ts')).csvOf(review);
  const { reviewLines } = await import('../review-lines.ts');
  return `${reviewLines(review, language).join('\n')}\n`;
}
