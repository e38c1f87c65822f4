// Which session lives in which room. A room is named after its first session and outlasts it,
// because `/clear`, `/resume` and `/branch` give the same terminal another id.
import type { Session } from '../../core/session/session.ts';

export interface Tenant {
  id: string;
  room: string;
  /** The process that the room's session was last seen in. */
  process?: string;
}

const processOf = ({ host, openedAt }: Session) =>
  openedAt ? `${openedAt}@${host ?? ''}` : undefined;

/** Gives each session a room of its own. Absent sessions keep theirs. */
export function tenantsWith(known: Tenant[], sessions: Session[]): Tenant[] {
  const tenants = new Map(known.map((tenant) => [tenant.id, tenant]));
  const running = new Set(sessions.filter(({ live }) => live).map(({ id }) => id));
  for (const session of sessions) {
    const [{ id }, process] = [session, processOf(session)];
    if (!process || tenants.get(id)?.process === process) continue;
    const before = [...tenants.values()].findLast(
      (one) => one.process === process && !running.has(one.id),
    );
    const room = (before ?? tenants.get(id))?.room;
    if (before) tenants.delete(before.id);
    if (room) tenants.set(id, { id, room, process });
  }

  const taken = new Set([...tenants.values()].map(({ room }) => room));
  for (const session of sessions.filter(({ id }) => !tenants.has(id))) {
    // A session that was cleared and is resumed finds its first room taken.
    let room = session.id;
    while (taken.has(room)) room += '+';
    tenants.set(session.id, { id: session.id, room, process: processOf(session) });
  }
  return [...tenants.values()];
}
