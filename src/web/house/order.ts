// The order of the houses, and of the rooms in them, as lists of names.
import type { Session } from '../../core/session.ts';
import type { Household } from './plan.ts';

/** Of those that have gone, this many keep their place in case they come back. */
export const ABSENT_KEPT = 100;

/** Newcomers go last, so that nobody who was there first has to move. */
export function withNewcomers(order: string[], present: string[]): string[] {
  const all = [...new Set([...order, ...present])];
  if (all.length === order.length) return order;
  const forgotten = all.filter((name) => !present.includes(name)).slice(0, -ABSENT_KEPT);
  return all.filter((name) => !forgotten.includes(name));
}

/** `name` takes the place of `other`, and those between them close up. */
export function moved(order: string[], name: string, other: string): string[] {
  if (!order.includes(name) || !order.includes(other)) return order;
  return order.filter((each) => each !== name).toSpliced(order.indexOf(other), 0, name);
}

interface Orders {
  projects: string[];
  ids: string[];
}

/** Those who arrive together go by name. No order depends on a state, which would shuffle them. */
export function ordersWith({ projects, ids }: Orders, sessions: Session[]): Orders {
  const byTitle = sessions.toSorted((a, b) => a.title.localeCompare(b.title));
  return {
    projects: withNewcomers(projects, sessions.map(({ project }) => project).sort()),
    ids: withNewcomers(
      ids,
      byTitle.map(({ id }) => id),
    ),
  };
}

export function householdsOf(sessions: Session[], orders: Orders): Household[] {
  const { projects, ids } = ordersWith(orders, sessions);
  const homes = new Map(sessions.map(({ id, project }) => [id, project]));
  return projects
    .map((project) => ({ project, ids: ids.filter((id) => homes.get(id) === project) }))
    .filter((household) => household.ids.length > 0);
}
