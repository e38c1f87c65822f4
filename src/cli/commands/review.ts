import type { Review } from '../../core/history/review.ts';
import type { Invocation } from '../invocation.ts';
import { misuse } from '../problem.ts';
import { hubForSameFolders } from '../read/board.ts';
import { readReview } from '../read/review.ts';

export async function run(invocation: Invocation): Promise<void> {
  const { json, csv } = invocation.settings.given;
  if (json && csv) throw misuse((words) => words.oneFormat);
  const hub = await hubForSameFolders(invocation);
  const review = await readReview(invocation, hub);
  if (json) writeJson(review);
  else process.stdout.write(await textOf(review, invocation));
  if (json || csv) return;
  const { remotes = [] } = (hub ?? invocation).settings;
  if (remotes.length > 0)
    console.log(`\n${invocation.words.remotes.notReviewed(remotes.join(', '))}`);
}

/** A session at a time, since as one text their timelines would take tens of megabytes more. */
function writeJson({ sessions, ...rest }: Review): void {
  process.stdout.write(`${JSON.stringify(rest).slice(0, -1)},"sessions":[`);
  for (const [index, session] of sessions.entries()) {
    process.stdout.write((index > 0 ? ',' : '') + JSON.stringify(session));
  }
  process.stdout.write(']}\n');
}

async function textOf(review: Review, { settings, language }: Invocation): Promise<string> {
  if (settings.given.csv) return (await import('../../hub/history/csv.ts')).csvOf(review);
  const { reviewLines } = await import('../output/review-lines.ts');
  return `${reviewLines(review, language).join('\n')}\n`;
}
