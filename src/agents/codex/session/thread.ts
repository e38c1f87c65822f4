// All that is known of one thread.

import type { Where } from '../../../core/session/session.ts';
import type { DaemonThread } from '../daemon/observer.ts';
import type { Lock } from '../process/locks.ts';
import type { Sighting, Terminal } from '../process/terminals.ts';
import { STARTED_HERE } from '../program.ts';
import { type Activity, newActivity } from '../rollout/fold.ts';
import type { Rollout } from '../rollout/tail.ts';

const NOTHING_YET = newActivity();

export interface Thread {
  id: string;
  /** It has none until its first prompt. */
  rollout?: Rollout;
  lock?: Lock;
  /** Absent for one that runs in a process of its own. */
  told?: DaemonThread;
  terminal?: Terminal;
  sighting?: Sighting;
  name?: string;
}

/** A thread that is no subagent, with all the subagents below it. */
export interface Family extends Thread {
  subagents: Thread[];
}

export const activityOf = ({ rollout }: Thread): Activity => rollout?.activity ?? NOTHING_YET;
export const isLive = ({ told, lock }: Thread) => Boolean(told ?? lock?.holder);

export const cwdOf = ({ rollout, told, terminal }: Thread) =>
  rollout?.activity.cwd ?? told?.cwd ?? rollout?.head.cwd ?? terminal?.cwd;

/** By the client that began it, unless it has since been resumed in a terminal. */
export function whereOf({ rollout, told, terminal }: Thread): Where {
  const originator = rollout?.head.originator ?? told?.originator ?? '';
  if (terminal) return /^\S+ (exec|e|review)( |$)/.test(terminal.line) ? 'automated' : 'terminal';
  if (told?.threadSource === STARTED_HERE) return 'background';
  if (/exec|sdk/.test(originator)) return 'automated';
  if (/vscode/.test(originator)) return 'vscode';
  return /desktop/i.test(originator) ? 'desktop' : 'terminal';
}

/** Threads that are Codex's own, such as those that write titles, are in no family. */
export function familiesOf(threads: ReadonlyMap<string, Thread>): Family[] {
  const parentOf = ({ rollout, told }: Thread) => rollout?.head.parentId ?? told?.parentThreadId;
  const families = new Map<string, Family>();
  for (const thread of threads.values()) {
    const { id, rollout, told, terminal } = thread;
    const isOwn = told?.ephemeral || rollout?.head.isSubagent || parentOf(thread);
    if (!isOwn && (rollout || told || terminal)) families.set(id, { ...thread, subagents: [] });
  }
  for (const thread of threads.values()) {
    let top = thread;
    for (
      const seen = new Set<Thread>();
      !seen.has(top);
      top = threads.get(parentOf(top) ?? '') ?? top
    ) {
      seen.add(top);
    }
    if (top !== thread && !thread.told?.ephemeral) families.get(top.id)?.subagents.push(thread);
  }
  return [...families.values()];
}
