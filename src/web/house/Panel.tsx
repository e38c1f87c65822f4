import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Box } from '../canvas/geometry.ts';
import { DetailsPanel } from '../details/Panel.tsx';
import { Arrows } from '../parts/Arrows.tsx';
import { byId } from '../state/board.ts';
import { cursor, expanded } from '../state/cursor.ts';
import { afterRender } from '../state/focus.ts';
import { cursorElement } from '../state/sight.ts';
import { words } from '../state/words.ts';
import { nudgeRoom } from './arrange.ts';
import { frame, roomOf } from './residents.ts';

type Side = 'left' | 'right';

/** The panel's width at most, with its margins, as in house.css. */
const REACH = 464;

/** The panel changes sides only when it must, since its buttons then jump from under the pointer. */
function sideFor(room: Box, width: number, side: Side): Side {
  const [left, right] = [room.x, width - room.x - room.width];
  const [near, far] = side === 'left' ? [left, right] : [right, left];
  if (near >= REACH || near >= far) return side;
  return side === 'left' ? 'right' : 'left';
}

const revealRoom = () => afterRender(() => cursorElement()?.scrollIntoView({ block: 'nearest' }));

/** The details panel lies on the side away from its room, or under the street in a narrow window. */
export function Panel() {
  const w = words.value;
  const session = byId.value.get(expanded.value?.id ?? '');
  const room = roomOf(session?.id);
  const side = useRef<Side>('right');
  if (!session) side.current = 'right';
  if (room) side.current = sideFor(room, frame.value?.width ?? 0, side.current);
  useLayoutEffect(revealRoom, [room?.name]);
  if (!session) return null;
  return (
    <DetailsPanel session={session} side={side.current}>
      {room && (
        <div class="mover">
          <span class="note">{w.house.moveRoom}</span>
          <Arrows
            onPress={(direction) => {
              // Safari gives a button no focus, which is what brings the cursor to the panel.
              cursor.value = session.id;
              nudgeRoom(session, direction);
              revealRoom();
            }}
          />
        </div>
      )}
    </DetailsPanel>
  );
}
