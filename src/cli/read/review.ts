import { join } from 'node:path';
import type { Api } from '../../client/api.ts';
import { DEFAULT_DAYS, isZone, type Query } from '../../core/history/calendar.ts';
import type { Progress, Review } from '../../core/history/review.ts';
import { faultOf } from '../../hub/history/fault.ts';
import { parallelIndex } from '../../hub/history/parallel-index.ts';
import { HistoryService } from '../../hub/history/service.ts';
import { Unusable } from '../../store/database.ts';
import { historyPathIn } from '../../store/history/schema.ts';
import { makePrivateFolder } from '../../store/state-folder.ts';
import type { ReviewWords } from '../../text/en/review.ts';
import { REVIEW_WORDS, shareOf } from '../../text/review-phrases.ts';
import type { RunningHub } from '../hub/running-hub.ts';
import type { Invocation } from '../invocation.ts';
import { clip } from '../output/table.ts';
import { inStateFolder, Problem } from '../problem.ts';

type Show = (progress: Progress | null) => void;

const SHOWN_EVERY = 200;
const BAR_CELLS = 20;

/** A line that wrapped could not be drawn over. */
function progressLine(words: ReviewWords, progress: Progress): string {
  const percent = shareOf(progress);
  const bar = '█'.repeat((BAR_CELLS * percent) / 100).padEnd(BAR_CELLS, '░');
  return clip(`${bar} ${words.indexing(percent)}`, (process.stderr.columns || 80) - 1);
}

/** The whole review: from the hub if there is one, else from the files through the same code. */
export async function readReview(invocation: Invocation, hub?: RunningHub): Promise<Review> {
  const { settings, language } = invocation;
  const words = REVIEW_WORDS[language];
  const days = settings.given.days ?? DEFAULT_DAYS;
  const show: Show = (progress) => {
    if (!process.stderr.isTTY) return;
    process.stderr.write(`\r\u001b[K${progress ? progressLine(words, progress) : ''}`);
  };
  try {
    if (settings.given.demo) {
      const { reviewDemo } = await import('../../hub/history/demo-history.ts');
      return reviewDemo(language, { days }, Date.now());
    }
    return (
      (hub && (await fromHub(hub.api, days, show))) ?? (await fromFiles(invocation, { days }, show))
    );
  } catch (error) {
    if (!(error instanceof Unusable)) throw error;
    throw new Problem(() => words.fault[faultOf(error)](historyPathIn(settings.stateDir)));
  } finally {
    show(null);
  }
}

/** Nothing from a hub that fails, as after an upgrade. If the file is at fault, reading it says so. */
async function fromHub(api: Api, days: number, show: Show): Promise<Review | undefined> {
  // The hub may have been started in another zone.
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const query = { days, zone: isZone(timeZone) ? timeZone : undefined };
  try {
    for (;;) {
      // The hub holds each answer back for a while, so this doesn't spin.
      const review = await api.review(query);
      if (!review.indexing) return review;
      show(review.indexing);
    }
  } catch {
    return undefined;
  }
}

async function fromFiles({ settings, distDir }: Invocation, query: Query, show: Show) {
  const { stateDir, where } = settings;
  inStateFolder(stateDir, makePrivateFolder);
  const path = historyPathIn(stateDir);
  const service = new HistoryService(
    { path, where },
    parallelIndex(join(distDir, 'index-thread.js'), where),
  );
  const showing = setInterval(() => show(service.progress), SHOWN_EVERY);
  try {
    await service.catchUp();
    return service.review(query, Date.now());
  } finally {
    clearInterval(showing);
    service.close();
  }
}
