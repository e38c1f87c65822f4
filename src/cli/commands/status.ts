import { attentionQueue, countPiles, headCounts } from '../../core/board/order.ts';
import { absencesOf, dotted } from '../../text/phrases.ts';
import type { Invocation } from '../invocation.ts';
import { readBoard } from '../read/board.ts';

/** Counts and hosts only: tmux would run a `#(…)` that a title brought into its status line. */
export async function run(invocation: Invocation): Promise<void> {
  const { words } = invocation;
  const { sessions, remotes, restore } = await readBoard(invocation, 'in-use');
  const queue = attentionQueue(sessions);
  const { needing, stillWaiting } = headCounts(sessions);
  const counts = countPiles(
    sessions.filter(({ needsAttention, fold }) => !needsAttention && !fold),
  );
  const others = (['stuck', 'unread', 'working'] as const).map(
    (pile) => counts[pile] > 0 && words.statusPart[pile](counts[pile]),
  );
  const hosts = new Set(queue.flatMap(({ host }) => host ?? []));
  const where = [...hosts].map((host) =>
    words.remotes.countOn(queue.filter((row) => row.host === host).length, host),
  );
  const first = words.needYou(needing) + (where.length > 0 ? ` (${where.join(', ')})` : '');
  const line =
    dotted(
      needing > 0 && first,
      stillWaiting > 0 && words.stillWaiting(stillWaiting),
      ...others,
      restore && words.restore.offer(restore.length),
    ) || words.allQuiet;
  console.log(dotted(line, ...absencesOf(words, remotes)));
}
