import { join } from 'node:path';
import * as v from 'valibot';
import type { Profile, UsageReading } from '../core/facts.ts';
import { type PullRequestCheck, stateNamed } from '../core/pull-requests.ts';
import { maybe, text } from './fields.ts';
import { JsonFiles } from './json-files.ts';

const Window = maybe(
  v.object({
    used_percentage: v.pipe(v.number(), v.minValue(0)),
    resets_at: v.pipe(v.number(), v.finite()),
  }),
);
const RateLimits = v.object({ five_hour: Window, seven_day: Window });
const PullRequestCache = v.record(v.string(), maybe(v.object({ state: text })));

/**
 * Two small files at the top of a profile: the plan's usage, which the user's status line saves,
 * and Claude's own cache of pull requests. That folder is too busy to watch, so they are polled.
 */
export class ProfileFiles {
  readonly #dir: string;
  readonly #limits: JsonFiles<UsageReading[]>;
  readonly #pullRequests = new JsonFiles(parsePullRequests);
  usage?: UsageReading[];
  pullRequests?: [string, PullRequestCheck][];

  constructor(profile: Profile) {
    this.#dir = profile.dir;
    this.#limits = new JsonFiles((json, _, at) => parseUsage(json, profile, at));
  }

  /** True if either has changed. */
  read(): boolean {
    const { usage, pullRequests } = this;
    this.usage = this.#limits.read(join(this.#dir, 'rate_limits.json'));
    this.pullRequests = this.#pullRequests.read(join(this.#dir, 'gh-pr-status-cache.json'));
    return usage !== this.usage || pullRequests !== this.pullRequests;
  }
}

function parseUsage(json: unknown, profile: Profile, at: number): UsageReading[] {
  const { five_hour, seven_day } = v.parse(RateLimits, json);
  const windows = [
    ['5-hour', five_hour],
    ['7-day', seven_day],
  ] as const;
  return windows.flatMap(([limit, window]) => {
    if (!window) return [];
    const percent = Math.min(100, Math.round(window.used_percentage));
    return { profile, at, limit, percent, resetsAt: Math.round(window.resets_at * 1000) };
  });
}

function parsePullRequests(json: unknown): [string, PullRequestCheck][] {
  return Object.entries(v.parse(PullRequestCache, json)).map(([url, entry]) => [
    url,
    { state: stateNamed(entry?.state), at: 0 },
  ]);
}
