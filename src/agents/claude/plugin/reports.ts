// What the plugin says from inside each session. It is the one source that is told, not read.
import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import * as v from 'valibot';
import { cached } from '../../../core/incremental/difference.ts';
import type { Offer } from '../../../core/session/request.ts';
import {
  amount,
  count,
  END_OF_TIME,
  id,
  label,
  list,
  maybe,
  size,
  text,
  time,
  whole,
} from '../../../system/fields.ts';
import { isFolder } from '../../../system/files.ts';
import type { ReadOptions } from '../../agent.ts';
import type { SourceConfig } from '../../source-config.ts';
import type { Facts, Report, UsageReading } from '../facts.ts';
import { findPlaces } from '../files/places.ts';
import { WAITS } from '../files/registry.ts';
import type { Source } from '../source.ts';
import { describeCall } from '../transcript/calls.ts';

/**
 * How many closed sessions' reports are kept, since their figures are more exact than the
 * transcript's.
 */
const MOST_KEPT = 200;
const MOST_PROFILES = 20;
const LIMITS = new Map<string, UsageReading['limit']>([
  ['five_hour', '5-hour'],
  ['seven_day', '7-day'],
]);

const instant = v.pipe(amount, v.maxValue(END_OF_TIME));

/** A plugin may be older or newer than the hub, so all but the state is taken where it fits. */
export const ReportBody = v.object({
  sessionId: id,
  configDir: text,
  status: v.picklist(['busy', 'waiting', 'idle']),
  statusAt: instant,
  waitingFor: text,
  calls: list(v.object({ id, tool: label, at: instant, subagent: v.boolean(), asks: v.boolean() })),
  subagents: count,
  shells: count,
  tasks: maybe(v.object({ done: whole, total: size })),
  failure: maybe(v.object({ error: v.string(), at: instant })),
  context: maybe(v.object({ tokens: maybe(amount), window: size, compactWindow: maybe(size) })),
  costUsd: maybe(amount),
  cacheExpiresAt: time,
  limitsAt: time,
  limits: list(v.object({ kind: v.string(), percentUsed: amount, resetsAt: time })),
});
type Body = v.InferOutput<typeof ReportBody>;

interface Heard {
  body: Body;
  at: number;
  profileDir?: string;
  connected: boolean;
}

/** Another source, with the reports added to its facts. */
export class Reports implements Source {
  readonly #source: Source;
  readonly #where: SourceConfig;
  readonly #offersOf: (sessionId: string) => Offer[];
  readonly #heard = new Map<string, Heard>();
  #onChange = () => {};

  constructor(source: Source, where: SourceConfig, offersOf: (sessionId: string) => Offer[]) {
    this.#source = source;
    this.#where = where;
    this.#offersOf = offersOf;
  }

  /** `key` names one session in one process. */
  hear(key: string, body: Body): void {
    const before = this.#heard.get(key);
    const profileDir = before ? before.profileDir : this.#admitProfile(body.configDir);
    this.#heard.set(key, { body, at: Date.now(), profileDir, connected: true });
    if (!before?.connected || JSON.stringify(before.body) !== JSON.stringify(body)) this.changed();
  }

  lose(key: string): void {
    const heard = this.#heard.get(key);
    if (heard) this.#heard.set(key, { ...heard, connected: false, at: Date.now() });
    const lost = [...this.#heard].filter(([, { connected }]) => !connected);
    for (const [old] of lost.slice(0, -MOST_KEPT)) this.#heard.delete(old);
    this.changed();
  }

  changed = () => this.#onChange();
  poll = (brief?: boolean) => this.#source.poll(brief);
  close = () => this.#source.close();

  watch(onChange: () => void): void {
    this.#onChange = onChange;
    this.#source.watch(onChange);
  }

  async read(wanted?: ReadOptions): Promise<Facts> {
    const facts = await this.#source.read(wanted);
    const heard = [...this.#heard.values()];
    return {
      ...facts,
      reports: heard.map((one) =>
        one.connected ? reportOf(one, this.#offersOf(one.body.sessionId)) : lastReportOf(one),
      ),
      usage: [...facts.usage, ...heard.flatMap((one) => usageOf(one, facts))],
    };
  }

  /** Returns the folder as the hub names it, having added it to those read if it is new. */
  #admitProfile(configDir = resolve(this.#where.home, '.claude')): string | undefined {
    if (!isFolder(configDir)) return undefined;
    const known = findPlaces(this.#where).profiles.map(({ dir }) => dir);
    const real = realpathSync(configDir);
    const same = known.find((dir) => isFolder(dir) && realpathSync(dir) === real);
    if (same || known.length >= MOST_PROFILES) return same;
    const dir = resolve(configDir);
    this.#where.reportedDirs = [...(this.#where.reportedDirs ?? []), dir];
    return dir;
  }
}

function reportOf({ body, at, connected }: Heard, offers: Offer[]): Report {
  const { sessionId, status, statusAt, failure, subagents = 0, shells, tasks, context } = body;
  const calls = body.calls.flatMap((call) => {
    if (!call?.tool) return [];
    const described = describeCall(call.id, call.tool, {}, call.at);
    return { ...described, subagent: call.subagent, allowed: !call.asks };
  });
  return {
    sessionId,
    connected,
    at,
    status,
    statusAt,
    waitingFor: WAITS.get(body.waitingFor),
    calls,
    subagents,
    shells,
    tasks,
    failure: failure && { kind: failure.error === 'rate_limit' ? 'limit' : 'api', at: failure.at },
    context,
    costUsd: body.costUsd,
    cacheExpiresAt: body.cacheExpiresAt,
    offers,
  };
}

const lastReportOf = cached((heard: Heard) => reportOf(heard, []));

function usageOf({ body: { limits, limitsAt: at }, profileDir }: Heard, facts: Facts) {
  const profile = facts.profiles.find(({ dir }) => dir === profileDir);
  return limits.flatMap((window): UsageReading | [] => {
    const limit = window && LIMITS.get(window.kind);
    if (!limit || !window.resetsAt || !profile || !at) return [];
    const percent = Math.min(100, Math.round(window.percentUsed));
    return { profile, at, limit, percent, resetsAt: window.resetsAt };
  });
}
