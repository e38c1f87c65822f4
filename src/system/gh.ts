import * as v from 'valibot';
import { type PullRequestCheck, stateNamed } from '../core/session/pull-requests.ts';
import type { PullRequest } from '../core/session/session.ts';
import { SECOND } from '../core/thresholds.ts';
import { END_OF_TIME, list, text, time } from './fields.ts';
import type { Run } from './run.ts';

const TIME_LIMIT = 15 * SECOND;
const SIGNED_OUT = 4;

const FIELDS = 'state,closedAt,mergeable,reviewDecision';
const FAILED = /^(FAILURE|ERROR|TIMED_OUT|CANCELLED|ACTION_REQUIRED|STARTUP_FAILURE)$/;
const PASSED = /^(SUCCESS|NEUTRAL|SKIPPED)$/;
const REVIEWS = new Map<string | undefined, PullRequest['review']>([
  ['APPROVED', 'approved'],
  ['CHANGES_REQUESTED', 'changes-requested'],
  ['REVIEW_REQUIRED', 'required'],
]);

/** A check run has a `name` and, once it has ended, a `conclusion`. A status has the other two. */
const Check = v.object({
  name: text,
  workflowName: text,
  conclusion: text,
  context: text,
  state: text,
  startedAt: time,
});
const View = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    state: v.string(),
    closedAt: text,
    mergeable: text,
    reviewDecision: text,
    statusCheckRollup: list(Check),
  }),
);

/** `unavailable` would be the answer for any pull request, and `unknown` is about this one. */
export type GhAnswer = Omit<PullRequestCheck, 'at'> | 'unknown' | 'unavailable';

export async function askGh(url: string, run: Run): Promise<GhAnswer> {
  if (!URL.canParse(url)) return 'unknown';
  const env: NodeJS.ProcessEnv = { ...process.env, GH_PROMPT_DISABLED: '1', NO_COLOR: '1' };
  for (const name of ['CLICOLOR_FORCE', 'GH_FORCE_TTY']) delete env[name];
  const { host } = new URL(url);
  // gh would hand these to any host at all, and the address comes from a transcript.
  if (host !== env.GH_HOST) {
    for (const name of ['GH_ENTERPRISE_TOKEN', 'GITHUB_ENTERPRISE_TOKEN']) delete env[name];
  }
  const view = (fields: string) =>
    run('gh', ['pr', 'view', url, '--json', fields], { env, timeLimit: TIME_LIMIT });
  const first = await view(`${FIELDS},statusCheckRollup`);
  // A fine-grained token may not read checks, and GitHub then refuses the whole call.
  const isRefused = !first.ok && /not accessible by/.test(first.stderr);
  const { stdout, stderr, code } = isRefused ? await view(FIELDS) : first;

  const { success, output } = v.safeParse(View, stdout);
  if (success) return answerOf(output);
  const shutOut = code === SIGNED_OUT || /rate limit|HTTP 401|error connecting/i.test(stderr);
  // Being shut out of some other host says nothing about github.com.
  return code === 'ENOENT' || (host === 'github.com' && (shutOut || code === 'ETIMEDOUT'))
    ? 'unavailable'
    : 'unknown';
}

function answerOf(view: v.InferOutput<typeof View>): GhAnswer {
  const [state, closedAt] = [stateNamed(view.state), Date.parse(view.closedAt ?? '')];
  if (state !== 'open') return { state, ...(closedAt > 0 && { closedAt }) };
  const checks = checksOf(view.statusCheckRollup.flatMap((check) => check ?? []));
  const review = REVIEWS.get(view.reviewDecision);
  const conflicts = view.mergeable === 'CONFLICTING';
  return {
    state,
    ...(checks && { checks }),
    ...(review && { review }),
    ...(conflicts && { conflicts }),
  };
}

function checksOf(all: v.InferOutput<typeof Check>[]): PullRequest['checks'] {
  // A check that was run again is listed twice, and its last run counts.
  const latest = new Map(
    all
      .toSorted((a, b) => (a.startedAt ?? END_OF_TIME) - (b.startedAt ?? END_OF_TIME))
      .map(({ workflowName, name, context, conclusion, state }, index) => [
        `${workflowName} ${name ?? context ?? index}`,
        conclusion ?? state ?? '',
      ]),
  );
  const results = [...latest.values()];
  if (results.length === 0) return undefined;
  if (results.some((result) => FAILED.test(result))) return 'failing';
  return results.every((result) => PASSED.test(result)) ? 'passing' : 'pending';
}
