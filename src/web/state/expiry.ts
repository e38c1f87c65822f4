import { effect, type Signal } from '@preact/signals';
import { stillCounts } from '../../core/session/hand-off.ts';
import { DAY, OLD_AFTER } from '../../core/thresholds.ts';
import { projectOfFold } from '../list/outline.ts';
import { board, byId, projects } from './board.ts';
import { copiedHandOffs, copiedPicks, folds, places } from './choices.ts';
import { now } from './now.ts';

/** Forgets choices about what has left the board, so that storage doesn't grow for ever. */
export function expireChoices(): void {
  effect(() => {
    if (!board.value) return;
    const [present, sessions, time] = [projects.value, byId.value, now.value];
    revise(folds, (open, key) => {
      const project = projectOfFold(key);
      return project === undefined || present.has(project) ? open : undefined;
    });
    revise(copiedHandOffs, (copied, id) =>
      stillCounts(copied, sessions.get(id), time) ? copied : undefined,
    );
    revise(copiedPicks, (at) => (time - at < DAY ? at : undefined));
    revise(places, (place, project) => {
      const { leftAt, ...point } = place;
      if (present.has(project)) return leftAt ? point : place;
      if (!leftAt) return { ...point, leftAt: time };
      return time - leftAt < OLD_AFTER ? place : undefined;
    });
  });
}

function revise<Value>(
  kept: Signal<ReadonlyMap<string, Value>>,
  next: (value: Value, key: string) => Value | undefined,
): void {
  const before = kept.peek();
  const after = new Map<string, Value>();
  for (const [key, value] of before) {
    const revised = next(value, key);
    if (revised !== undefined) after.set(key, revised);
  }
  if ([...before].some(([key, value]) => after.get(key) !== value)) kept.value = after;
}
