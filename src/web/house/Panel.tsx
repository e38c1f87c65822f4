import { useMemo } from 'preact/hooks';
import { DetailsPanel } from '../details/Panel.tsx';
import { Arrows } from '../parts/Arrows.tsx';
import { byId } from '../state/board.ts';
import { expanded } from '../state/cursor.ts';
import { words } from '../state/words.ts';
import { nudgeRoom } from './arrange.ts';
import { frame, rooms } from './residents.ts';

/** It lies over the side away from its room, so that opening it moves nothing. */
export function Panel() {
  const w = words.value;
  const session = byId.value.get(expanded.value?.id ?? '');
  const room = rooms.value.find(({ id }) => id === session?.id);
  // Decided once, or the buttons that move the room would jump from under the pointer.
  const isOnRight = useMemo(
    () => room && room.x >= (frame.peek()?.width ?? 0) / 2 - room.width / 3,
    [room?.id],
  );
  if (!session) return null;
  return (
    <DetailsPanel session={session} side={isOnRight ? 'left' : 'right'}>
      {room && (
        <div class="mover">
          <span class="note">{w.house.moveRoom}</span>
          <Arrows onPress={(direction) => nudgeRoom(session, direction)} />
        </div>
      )}
    </DetailsPanel>
  );
}
