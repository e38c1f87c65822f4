import type { GitFields } from '../changes/summary.ts';
import type { Clock } from '../clock.ts';
import type { ResolvedSession } from '../session/resolve.ts';
import type { Queued, Session } from '../session/session.ts';
import type { AgentFields } from '../session/snapshot.ts';
import { toldApart } from '../session/title.ts';
import { adviseArchiving, type Surroundings } from './archive.ts';
import { canBeUnread, foldOf, needsAttention, type Placement, sectionOf } from './pile.ts';

/** All that a row follows from, besides the time. */
interface RowInputs extends Placement, Surroundings {
  resolved: ResolvedSession;
  /** Set when another session has the same title. */
  idLength?: number;
  /** The project's name, with as many of its parents as tell it from the board's other projects. */
  projectName?: string;
  git?: GitFields;
  queued?: Queued[];
  /** Whether the hub does, which a session's own agent can't know. */
  takesMessages: boolean;
}

export function rowOf(inputs: RowInputs, clock: Clock): Session {
  const { resolved, pile, reason, queued } = inputs;
  const { snapshot, marks, state, unseen } = resolved;
  const attention = needsAttention(resolved, pile, clock);
  // V8 takes 20 times as long over a literal that starts with the spread of so large an object.
  return {
    id: resolved.id,
    ...(snapshot.fields as Omit<AgentFields, 'id'>),
    host: null,
    stale: false,
    joinedAt: null,
    title: toldApart(resolved, inputs.idLength),
    ownTitle: marks.alias ? snapshot.fields.title : null,
    project: inputs.projectName ?? '',
    pile,
    section: sectionOf(resolved, pile, attention),
    needsAttention: attention,
    fold: queued ? null : foldOf(resolved, pile, clock),
    archive: reason ? adviseArchiving(resolved, reason, inputs, clock) : null,
    unread: unseen && (state === 'error' || canBeUnread(resolved)),
    alias: marks.alias ?? null,
    pinned: resolved.pinned,
    snoozedUntil: marks.snooze?.until ?? null,
    prs: resolved.prs,
    linkedPr: marks.linkedPr ?? null,
    changes: inputs.git?.changes ?? null,
    overlaps: inputs.git?.overlaps ?? [],
    takesMessages: inputs.takesMessages && snapshot.can.includes('send'),
    queued: queued ?? [],
  };
}
