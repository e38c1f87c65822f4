import { join } from 'node:path';
import * as v from 'valibot';
import { type PullRequestCheck, stateNamed } from '../../../core/session/pull-requests.ts';
import { count, maybe, text } from '../../../system/fields.ts';
import { JsonFiles } from '../../../system/json-files.ts';
import type { CompactWindows, Profile, UsageReading } from '../facts.ts';
import { Quits } from './quits.ts';

// The user's own script writes these, perhaps in quotes or in milliseconds.
const amount = v.pipe(
  v.union([v.number(), v.string()]),
  v.transform(Number),
  v.finite(),
  v.minValue(0),
);
const epochMs = v.pipe(
  amount,
  v.transform((time) => Math.round(time < 1e11 ? time * 1000 : time)),
);
const Window = maybe(v.object({ used_percentage: amount, resets_at: epochMs }));
const RateLimits = v.object({ five_hour: Window, seven_day: Window });
const Compaction = v.object({ autoCompactWindow: count });
const Settings = v.object({
  ...Compaction.entries,
  modelSettings: maybe(v.record(v.string(), maybe(Compaction))),
});
const PullRequestCache = v.record(v.string(), maybe(v.object({ state: text })));

/**
 * The small files at the top of a profile: the plan's usage, which the user's status line saves,
 * Claude's cache of pull requests, its settings, and its prompt history.
 * That folder is too busy to watch, so they are polled.
 */
export class ProfileFiles {
  readonly dir: string;
  readonly quits: Quits;
  readonly #limits: JsonFiles<UsageReading[]>;
  readonly #pullRequests = new JsonFiles(parsePullRequests);
  readonly #settings = new JsonFiles(parseCompactWindows);
  compactWindows?: CompactWindows;
  usage?: UsageReading[];
  pullRequests?: [string, PullRequestCheck][];

  constructor(profile: Profile) {
    this.dir = profile.dir;
    this.quits = new Quits(profile);
    this.#limits = new JsonFiles((json, _, at) => parseUsage(json, profile, at));
  }

  /** Reads the files again, and returns whether any has changed. */
  read(): boolean {
    const { usage, pullRequests, compactWindows } = this;
    this.compactWindows = this.#settings.read(join(this.dir, 'settings.json'));
    this.usage = this.#limits.read(join(this.dir, 'rate_limits.json'));
    this.pullRequests = this.#pullRequests.read(join(this.dir, 'gh-pr-status-cache.json'));
    return (
      this.quits.read() ||
      usage !== this.usage ||
      pullRequests !== this.pullRequests ||
      compactWindows !== this.compactWindows
    );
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
    return { profile, at, limit, percent, resetsAt: window.resets_at };
  });
}

function parsePullRequests(json: unknown, _: string, at: number): [string, PullRequestCheck][] {
  return Object.entries(v.parse(PullRequestCache, json)).map(([url, entry]) => [
    url,
    { state: stateNamed(entry?.state), at },
  ]);
}

function parseCompactWindows(json: unknown): CompactWindows {
  const { modelSettings = {}, autoCompactWindow } = v.parse(Settings, json);
  const byModel = Object.entries({ ...modelSettings, '*': { autoCompactWindow } });
  return new Map(byModel.map(([model, setting]) => [model, setting?.autoCompactWindow]));
}
