import { commandAllowedBy } from './allow-rules.ts';
import type { History } from './facts.ts';
import type { Interval } from './intervals.ts';
import type { Wait } from './review.ts';
import { leadInsOf, within } from './timeline.ts';

/** Waits for a permission, by tool and command, the costliest first. */
export function rankWaits({ pasts, denied }: History, period: Interval): Wait[] {
  const groups = new Map<string, Wait>();
  for (const { observed } of pasts) {
    const counted = new Set<string>();
    for (const interval of [...observed, ...leadInsOf(observed)]) {
      const { from, to } = within(period, interval);
      if (interval.state !== 'waiting' || interval.kind !== 'permission' || to <= from) continue;
      const harmless = interval.rule && commandAllowedBy(interval.rule);
      const rule = (harmless && interval.rule) || null;
      const [tool, command] = [interval.tool ?? null, harmless || (interval.command ?? null)];
      const isDenied = rule !== null && denied.has(rule);

      const name = JSON.stringify([tool, command, rule]);
      const group = groups.get(name) ?? {
        tool,
        command,
        count: 0,
        waitingMs: 0,
        rule: isDenied ? null : rule,
        denied: isDenied,
      };
      groups.set(name, group);
      group.waitingMs += to - from;
      if (!counted.has(name + interval.since)) group.count += 1;
      counted.add(name + interval.since);
    }
  }
  return [...groups.values()].sort((a, b) => b.waitingMs - a.waitingMs);
}
