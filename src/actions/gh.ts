import * as v from 'valibot';
import { type PullRequestCheck, stateNamed } from '../core/pull-requests.ts';
import { SECOND } from '../core/thresholds.ts';
import type { Run } from './run.ts';

const TIME_LIMIT = 15 * SECOND;
const SIGNED_OUT = 4;

const View = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ state: v.string(), closedAt: v.nullish(v.string()) }),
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
  const args = ['pr', 'view', url, '--json', 'state,closedAt'];
  const { stdout, stderr, code } = await run('gh', args, { env, timeLimit: TIME_LIMIT });

  const { success, output } = v.safeParse(View, stdout);
  if (success) {
    const closedAt = Date.parse(output.closedAt ?? '');
    return { state: stateNamed(output.state), ...(closedAt > 0 && { closedAt }) };
  }
  const shutOut = code === SIGNED_OUT || /rate limit|HTTP 401|error connecting/i.test(stderr);
  // Being shut out of some other host says nothing about github.com.
  return code === 'ENOENT' || (host === 'github.com' && (shutOut || code === 'ETIMEDOUT'))
    ? 'unavailable'
    : 'unknown';
}
