import { useMemo } from 'preact/hooks';
import { DIRECTIONS, type Direction } from '../canvas/geometry.ts';
import { open, openLabel } from '../commands/open.ts';
import { Details } from '../details/Details.tsx';
import { CloseButton } from '../dialogs/Modal.tsx';
import { Button } from '../parts/Button.tsx';
import { Mark } from '../parts/SessionParts.tsx';
import { byId } from '../state/board.ts';
import { cursor, expanded } from '../state/cursor.ts';
import { focusCursor } from '../state/focus.ts';
import { words } from '../state/words.ts';
import { nudgeRoom } from './arrange.ts';
import { frame, rooms } from './residents.ts';

function close(): void {
  expanded.value = undefined;
  focusCursor();
}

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
    <section
      class="panel"
      aria-label={session.title}
      data-side={isOnRight ? 'left' : 'right'}
      data-urgent={session.needsAttention}
      onFocusIn={() => (cursor.value = session.id)}
    >
      <header>
        <Mark session={session} />
        <h2 class="clip">{session.title}</h2>
        <Button onClick={() => open(session)}>{openLabel(session)}</Button>
        <CloseButton onClick={close} />
      </header>
      <Details session={session} />
      {room && (
        <div class="mover">
          <span class="note">{w.house.moveRoom}</span>
          {(Object.keys(DIRECTIONS) as Direction[]).map((direction, at) => (
            <Button
              key={direction}
              aria-label={w.move[direction]}
              onClick={() => nudgeRoom(session, direction)}
            >
              {'←↑↓→'[at]}
            </Button>
          ))}
        </div>
      )}
    </section>
  );
}
