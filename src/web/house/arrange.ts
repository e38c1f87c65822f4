// The user's ways of moving rooms and houses.
import { signal } from '@preact/signals';
import type { Session } from '../../core/session.ts';
import { type Box, type Direction, neighbourOf, type Point, SLOP } from '../canvas/geometry.ts';
import { styleOf } from '../canvas/paper.ts';
import { houseOrder } from '../state/choices.ts';
import { say } from '../state/overlays.ts';
import { letGo } from '../state/steady.ts';
import { words } from '../state/words.ts';
import { moved } from './order.ts';
import { rooms } from './residents.ts';

/** A room, or with no `id` the whole house. */
interface Piece {
  project: string;
  id?: string;
}

export const carried = signal<Piece & { by: Point; onto?: Piece }>();

/** A room can't leave its project, so beyond its own walls it takes the house along. */
function put(piece: Piece, onto: Piece): void {
  const { projects, ids } = houseOrder.value;
  houseOrder.value =
    piece.project === onto.project
      ? { projects, ids: moved(ids, piece.id ?? '', onto.id ?? '') }
      : { projects: moved(projects, piece.project, onto.project), ids };
  letGo();
}

export function roomBeside(id: string | undefined, direction: Direction): Session | undefined {
  const from = rooms.value.find((room) => room.id === id);
  return from && neighbourOf(from, rooms.value, direction)?.session;
}

export function nudgeRoom(session: Session, direction: Direction): void {
  const other = roomBeside(session.id, direction);
  if (other) put(session, other);
  else say(words.value.house.noFurther);
}

function pieceAt(target: Element | undefined | null): Piece | undefined {
  const project = target?.closest<HTMLElement>('.house')?.dataset.project;
  const id = target?.closest<HTMLElement>('.room')?.dataset.id;
  return project === undefined ? undefined : { project, id };
}

/** Begins what may turn out to be a drag. */
export function pickUp(down: PointerEvent): void {
  const piece = pieceAt(down.target as Element);
  if (!piece || down.button !== 0) return;
  const town = down.currentTarget as Element;
  // From the town's corner, which moves if the user scrolls on the way.
  const pointOf = ({ clientX, clientY }: PointerEvent) => {
    const { x, y } = town.getBoundingClientRect();
    return { x: clientX - x, y: clientY - y };
  };
  const start = pointOf(down);
  const drag = new AbortController();
  const on = <Type extends keyof WindowEventMap>(
    type: Type,
    hear: (event: WindowEventMap[Type]) => void,
  ) => addEventListener(type, hear, { signal: drag.signal, capture: true });
  const end = () => {
    drag.abort();
    carried.value = undefined;
  };

  on('pointermove', (event) => {
    const { x, y } = pointOf(event);
    const by = { x: x - start.x, y: y - start.y };
    if (!carried.value && Math.hypot(by.x, by.y) < SLOP) return;
    // The click that ends a drag then goes to the town, and opens no details.
    town.setPointerCapture(event.pointerId);
    const under = pieceAt(document.elementFromPoint(event.clientX, event.clientY));
    const isNextDoor = under && under.project !== piece.project;
    const onto = isNextDoor ? { project: under.project } : under?.id ? under : undefined;
    carried.value = { ...piece, by, onto };
  });
  on('pointerup', () => {
    if (carried.value?.onto) put(piece, carried.value.onto);
    end();
  });
  on('pointercancel', end);
  on('keydown', ({ key }) => key === 'Escape' && end());
}

/** The attributes that place a room or a house, and show its part in a drag. */
export function placed({ project, id }: Piece, box: Box) {
  const is = (piece?: Piece) => piece?.project === project && piece.id === id;
  const by = is(carried.value) ? carried.value?.by : undefined;
  return {
    'data-drag': by ? 'carried' : is(carried.value?.onto) ? 'target' : undefined,
    style: {
      ...styleOf(box),
      translate: by ? `${by.x}px ${by.y}px` : '',
    },
  };
}
