import { attentionQueue, countPiles } from '../../core/order.ts';
import { dotted } from '../../text/phrases.ts';
import type { Invocation } from '../invocation.ts';
import { readBoard } from '../read-board.ts';

/** Counts only: tmux would run a `#(…)` that a title brought into its status line. */
export async function run(invocation: Invocation): Promise<void> {
  const { words } = invocation;
  const { sessions } = await readBoard(invocation);
  const needing = attentionQueue(sessions).length;
  const counts = countPiles(
    sessions.filter(({ needsAttention, fold }) => !needsAttention && !fold),
  );
  const others = (['stuck', 'unread', 'working'] as const).map(
    (pile) => counts[pile] > 0 && words.statusPart[pile](counts[pile]),
  );
  console.log(dotted(needing > 0 && words.needYou(needing), ...others) || words.allQuiet);
}
