import { commandAllowedBy } from '../allow-rules.ts';
import type { History } from './facts.ts';
import type { Interval } from './intervals.ts';
import type { Wait } from './review.ts';
import { leadInsOf, within } from './timeline.ts';

/** Waits for a permission, by tool and command, the costliest first. */
export function rankWaits({ pasts, denied }: History, period: Interval): Wait[] {
  const groups = new Map<string, Wait>();
  for (const { spells } of pasts) {
    const counted = new Set<string>();
    for (const spell of [...spells, ...leadInsOf(spells)]) {
      const { from, to } = within(period, spell);
      if (spell.state !== 'waiting' || spell.kind !== 'permission' || to <= from) continue;
      const harmless = spell.rule && commandAllowedBy(spell.rule);
      const rule = (harmless && spell.rule) || null;
      const [tool, command] = [spell.tool ?? null, harmless || (spell.command ?? null)];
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
      if (!counted.has(name + spell.since)) group.count += 1;
      counted.add(name + spell.since);
    }
  }
  return [...groups.values()].sort((a, b) => b.waitingMs - a.waitingMs);
}
