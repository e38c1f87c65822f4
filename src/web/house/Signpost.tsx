import { computed, signal } from '@preact/signals';
import { select } from '../commands/navigate.ts';
import { Button } from '../parts/Button.tsx';
import { lastingList } from '../state/lasting.ts';
import { words } from '../state/words.ts';
import { rooms } from './residents.ts';

/** The part of the town that is in view, measured from its top. */
export const inView = signal({ top: 0, bottom: Infinity });

/** The rooms that need the user, from the top down. A room counts as seen by its upper half. */
const calling = computed(() =>
  rooms.value
    .filter(({ session, isLeaving }) => session.needsAttention && !isLeaving)
    .sort((a, b) => a.y - b.y),
);
/** Those rooms that are out of view on each side, the nearest first. */
const UNSEEN = {
  above: lastingList(() =>
    calling.value.filter(({ y, height }) => y + height / 8 < inView.value.top).reverse(),
  ),
  below: lastingList(() =>
    calling.value.filter(({ y, height }) => y + height / 2 > inView.value.bottom),
  ),
};

/** Points to the rooms that need the user and are scrolled out of view on that side. */
export function Signpost({ side }: { side: keyof typeof UNSEEN }) {
  const unseen = UNSEEN[side].value;
  const [nearest] = unseen;
  if (!nearest) return null;
  return (
    <div class="signpost" data-side={side}>
      <Button look="strong" onClick={() => select(nearest.session)}>
        <span aria-hidden="true">{side === 'above' ? '↑' : '↓'}</span>
        {words.value.house.needYou[side](unseen.length)}
      </Button>
    </div>
  );
}
