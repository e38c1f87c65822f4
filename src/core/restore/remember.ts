// Which sessions were open, and which of them ended together. An agent leaves the same files behind
// after Ctrl+C as after a shutdown, so what tells them apart is that nobody quits two at once.
import { latest } from '../clock.ts';
import type { Ending, State } from '../session/session.ts';
import type { Snapshot } from '../session/snapshot.ts';
import { DAY, HOUR, OLD_AFTER, SECOND } from '../thresholds.ts';

/** The longest gap between two sessions that one event ended. */
export const TOGETHER_WITHIN = 2 * SECOND;
/** An offer that was passed over for this long gives way to the next. */
const REPLACED_AFTER = 6 * HOUR;
const OFFERED_FOR = 30 * DAY;

const STATE_BEFORE: Record<Ending, State> = {
  'mid-turn': 'working',
  question: 'waiting',
  error: 'error',
};

/** `closed` may yet turn out to be one of several. `left` is one that is not to be offered. */
export const STATUSES = ['open', 'closed', 'offered', 'restored', 'left'] as const;

export interface TmuxWindow {
  session: string;
  socket?: string;
  window?: string;
  index?: number;
}

/** For a session whose place is not known, where no terminal is open either. */
export const SPARE_PLACE: TmuxWindow = { session: 'rookery' };

export interface Remembered {
  id: string;
  status: (typeof STATUSES)[number];
  /** When it opened, or else when it closed. */
  at: number;
  /** The last sign of it in its agent's files. A later one means that it has run again. */
  lastSign: number;
  state: State;
  title: string;
  cwd?: string;
  profileDir?: string;
  pid?: number;
  tmux?: TmuxWindow;
}

export interface Circumstances {
  now: number;
  bootedAt: number;
  /** The last look was a moment ago, so a session that was open then has only just closed. */
  isWatching: boolean;
  /** When the last hub ended. */
  stoppedAt: number;
  /** Whether that profile is being read, without which its sessions only seem to have gone. */
  isRead(profileDir: string): boolean;
}

export function remember(
  before: Remembered[],
  snapshots: Snapshot[],
  circumstances: Circumstances,
): Remembered[] {
  const { now, isRead } = circumstances;
  const known = new Map(before.map((one) => [one.id, one]));
  const pids = new Set(snapshots.map(({ process }) => process?.isAlive && process.pid));
  const untimed = new Set<Remembered>();

  const close = (was: Remembered, closing: Snapshot['closing']): Remembered => {
    const isSeen = was.status === 'open';
    const recorded = closing?.at && (!isSeen || closing.at >= was.at) ? closing.at : undefined;
    const at = recorded ?? (isSeen && circumstances.isWatching ? now : undefined);
    // A process that lives on has only moved to another conversation.
    const isLeft = closing?.isQuit || (isSeen && pids.has(was.pid));
    const closed: Remembered = { ...was, status: isLeft ? 'left' : 'closed', at: at ?? now };
    if (!at && !isLeft) untimed.add(closed);
    return closed;
  };

  const follow = (snapshot: Snapshot, was?: Remembered): Remembered | undefined => {
    const { fields, closing, process } = snapshot;
    if (fields.where !== 'terminal' || !fields.prompted) return undefined;
    if (fields.live) return process?.isAlive ? describe(snapshot, was) : was;
    if (!fields.certain) return was;
    const lastSign = lastSignOf(snapshot);
    if (was?.status === 'open') return close({ ...was, lastSign }, closing);
    if (was && lastSign <= was.lastSign && !closing?.isQuit) return was;
    if (!closing || lastSign < now - OLD_AFTER) return undefined;
    return close(describe(snapshot, was), closing);
  };

  const followed = snapshots.flatMap((snapshot) => {
    const { id, transcriptId } = snapshot.fields;
    // An entry that outlives its transcript says less than was known.
    if (!transcriptId && !snapshot.process?.isAlive && known.has(id)) return [];
    const was = known.get(id);
    known.delete(id);
    return follow(snapshot, was) ?? [];
  });
  const vanished = [...known.values()].map((was) =>
    was.status === 'open' && isRead(was.profileDir ?? '') ? close(was, undefined) : was,
  );
  const decided = decide([...followed, ...vanished], untimed, circumstances);
  return withoutOld(decided.filter(isWorthKeeping), now).sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** Of one that closed alone and was never seen open, its agent's files say as much each time. */
const isWorthKeeping = ({ status, pid, tmux }: Remembered) => status !== 'closed' || pid || tmux;

const lastSignOf = ({ fields, closing, process }: Snapshot) =>
  latest(fields.lastActiveAt, process?.startedAt, closing?.at);

function describe(snapshot: Snapshot, was?: Remembered): Remembered {
  const { fields, process, profileDir } = snapshot;
  const { id, live, title, state, ended } = fields;
  const named = process?.tmuxSession ? { session: process.tmuxSession } : undefined;
  const isSameProcess = was?.pid === process?.pid;
  // An agent may write its last records just after it is seen to close. They tell less than was seen.
  const isSameEnd = was && !live && lastSignOf(snapshot) <= was.at + TOGETHER_WITHIN;
  const recordedState = ended ? STATE_BEFORE[ended] : state;
  return {
    id,
    status: live ? 'open' : 'closed',
    at: process?.startedAt ?? 0,
    // An open session's every record would otherwise be a change to store.
    lastSign: live ? (process?.startedAt ?? 0) : lastSignOf(snapshot),
    state: isSameEnd ? was.state : recordedState,
    title,
    cwd: fields.cwd ?? undefined,
    profileDir,
    pid: process?.pid,
    // Closed while no hub ran, it was most likely where it had last been seen.
    tmux: isSameProcess || !process ? (was?.tmux ?? named) : named,
  };
}

/** `untimed` closed while nothing watched, and left no time of their own. */
function decide(all: Remembered[], untimed: Set<Remembered>, circumstances: Circumstances) {
  const { bootedAt, stoppedAt } = circumstances;
  const areNear = (a: number, b = Infinity) => Math.abs(a - b) <= TOGETHER_WITHIN;
  const timed = all
    .filter((one) => one.status !== 'open' && one.status !== 'left' && !untimed.has(one))
    .sort((a, b) => a.at - b.at);
  const together = timed.filter(
    ({ status, at }, index) =>
      status === 'closed' &&
      (areNear(at, timed[index - 1]?.at) ||
        areNear(at, timed[index + 1]?.at) ||
        // The only one that was open ended with the hub, and the machine has started since.
        (at < bootedAt && areNear(at, stoppedAt))),
  );
  const hasCompany = untimed.size > 1 || together.length > 0;
  const lost = [...untimed].filter(({ lastSign }) => hasCompany || lastSign < bootedAt);
  const offered = new Set([...together, ...lost]);
  const newest = together.at(-1)?.at ?? 0;

  return all.map((one): Remembered => {
    const isOffered = offered.has(one) || one.status === 'offered';
    if (!isOffered && !untimed.has(one)) return one;
    return { ...one, status: isOffered && one.at > newest - REPLACED_AFTER ? 'offered' : 'left' };
  });
}

const withoutOld = (all: Remembered[], now: number) =>
  all.filter(({ status, at, lastSign }) => {
    const keptFor = status === 'open' ? Infinity : status === 'offered' ? OFFERED_FOR : OLD_AFTER;
    return latest(at, lastSign) >= now - keptFor;
  });
