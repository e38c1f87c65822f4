import { countPiles } from '../../core/board/order.ts';
import { PILES } from '../../core/session/session.ts';
import { dueHandOffs, nextHandOff } from '../commands/hand-off.ts';
import { jumpTo } from '../commands/navigate.ts';
import type { ShelfName } from '../list/outline.ts';
import { Hosts } from '../parts/Hosts.tsx';
import { Icon } from '../parts/Icon.tsx';
import { board, sessions } from '../state/board.ts';
import { focusOn } from '../state/focus.ts';
import { words } from '../state/words.ts';
import { Usage } from './Usage.tsx';

export function Rail() {
  const w = words.value;
  const counts = countPiles(sessions.value);
  const snoozed = sessions.value.filter(({ snoozedUntil }) => snoozedUntil).length;
  const due = dueHandOffs.value.length;
  const notices = board.value?.notices.length ?? 0;
  const entry = (name: ShelfName, label: string, count: number) => (
    <li key={name} data-pile={name} data-empty={count === 0}>
      <button type="button" onClick={() => jumpTo(name)}>
        <Icon name={name} />
        {label} <span class="count">{count}</span>
      </button>
    </li>
  );
  return (
    <nav class="rail" aria-label={w.counts}>
      <ul>
        {PILES.map((pile) => entry(pile, w.pile[pile], counts[pile]))}
        {snoozed > 0 && entry('snoozed', w.snoozed, snoozed)}
      </ul>
      <div class="extras">
        {due > 0 && (
          <button type="button" class="link" onClick={nextHandOff}>
            {w.handOffsDue(due)}
          </button>
        )}
        {notices > 0 && (
          <button type="button" class="link" onClick={() => focusOn('notices')}>
            {w.notices(notices)}
          </button>
        )}
        <Hosts />
        <Usage />
      </div>
    </nav>
  );
}
