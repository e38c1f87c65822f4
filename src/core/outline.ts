// What the inbox and the pane list, as a pure function of the board and of what the user has opened.
import { attentionQueue, byWaking } from './order.ts';
import type { Section, Session } from './session.ts';

export type Fold = 'quiet' | 'automated' | 'snoozed' | 'settled';

/** Something the cursor can be on. Its `key` stays the same while the board changes. */
export type Item = { key: string; section: Section } & (
  | { session: Session; fold?: Fold }
  | { session?: undefined; fold: Fold; count: number; open: boolean }
);

export const keyOfFold = (fold: Fold) => `fold ${fold}`;

/** `sessions` are in the board's order, which Pinned, Active and Settled keep. */
export function outlineOf(sessions: Session[], isOpen: (fold: Fold) => boolean): Item[] {
  const inSection = (wanted: Section) => sessions.filter(({ section }) => section === wanted);
  const rows = (members: Session[], fold?: Fold) =>
    members.map((session): Item => ({ key: session.id, section: session.section, session, fold }));
  const folded = (fold: Fold, section: Section, members: Session[]): Item[] => {
    if (members.length === 0) return [];
    const open = isOpen(fold);
    const line = { key: keyOfFold(fold), section, fold, count: members.length, open };
    return [line, ...(open ? rows(members, fold) : [])];
  };
  const active = (wanted: Session['fold']) =>
    inSection('active').filter(({ fold }) => fold === wanted);
  const newestFirst = (a: Session, b: Session) => b.lastActiveAt - a.lastActiveAt;

  return [
    ...rows(inSection('pinned')),
    ...rows(attentionQueue(inSection('needs-you'))),
    ...rows(active(null)),
    ...folded('quiet', 'active', active('quiet')),
    ...folded('automated', 'active', active('automated')),
    ...folded('snoozed', 'snoozed', byWaking(inSection('snoozed'))),
    ...folded('settled', 'settled', inSection('settled').sort(newestFirst)),
  ];
}
