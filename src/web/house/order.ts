// The order of the houses, and of the rooms in them, as lists of names.
import type { Session } from '../../core/session/session.ts';
import type { Household } from './plan.ts';
import { type Tenant, tenantsWith } from './tenants.ts';

export interface Orders {
  projects: string[];
  /** The names of the rooms. */
  ids: string[];
  tenants: Tenant[];
}

/** Sessions, by the names of their rooms. */
export type Occupants = ReadonlyMap<string, Session>;

/** This many absent rooms or houses keep their place, in case they come back. */
export const ABSENT_KEPT = 100;

/** Newcomers go last, so that nobody who was there first has to move. */
export function withNewcomers(order: string[], present: string[]): string[] {
  const all = [...new Set([...order, ...present])];
  if (all.length === order.length) return order;
  const forgotten = all.filter((name) => !present.includes(name)).slice(0, -ABSENT_KEPT);
  return all.filter((name) => !forgotten.includes(name));
}

/** Follows a project's renaming, as from `api` to `client-a/api`, so that it keeps its place. */
function withRenamed(order: string[], present: string[]): string[] {
  const absent = order.filter((name) => !present.includes(name));
  const renamed = [...order];
  for (const name of present) {
    const old = absent.find((one) => name.endsWith(`/${one}`) || one.endsWith(`/${name}`));
    if (old && !renamed.includes(name)) renamed.splice(renamed.indexOf(old), 0, name);
  }
  return renamed;
}

/** `name` takes the place of `other`, and those between them close up. */
export function moved(order: string[], name: string, other: string): string[] {
  if (!order.includes(name) || !order.includes(other)) return order;
  return order.filter((each) => each !== name).toSpliced(order.indexOf(other), 0, name);
}

/** Swaps two names, and moves no other. */
export function swapped(order: string[], name: string, other: string): string[] {
  if (!order.includes(name) || !order.includes(other)) return order;
  return order.with(order.indexOf(name), other).with(order.indexOf(other), name);
}

export function occupantsOf(sessions: Session[], tenants: Tenant[]): Occupants {
  const rooms = new Map(tenants.map(({ id, room }) => [id, room]));
  return new Map(sessions.map((session) => [rooms.get(session.id) ?? session.id, session]));
}

/** Adds new houses and rooms, by name. No order depends on a state, which would shuffle them. */
export function ordersWith(known: Orders, sessions: Session[]): Orders {
  const byTitle = sessions.toSorted((a, b) => a.title.localeCompare(b.title));
  const tenants = tenantsWith(known.tenants, byTitle);
  const ids = withNewcomers(known.ids, [...occupantsOf(byTitle, tenants).keys()]);
  const projects = sessions.map(({ project }) => project).sort();
  return {
    projects: withNewcomers(withRenamed(known.projects, projects), projects),
    ids,
    tenants: tenants.filter(({ room }) => ids.includes(room)),
  };
}

export function householdsOf(occupants: Occupants, orders: Orders): Household[] {
  const homes = [...occupants.values()].map(({ project }) => project);
  const rooms = withNewcomers(orders.ids, [...occupants.keys()]);
  return withNewcomers(orders.projects, homes)
    .map((project) => ({
      project,
      ids: rooms.filter((room) => occupants.get(room)?.project === project),
    }))
    .filter((household) => household.ids.length > 0);
}
