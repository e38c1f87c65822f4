// Carrying a room or a house with the pointer.
import { signal } from '@preact/signals';
import { type Box, type Point, SLOP } from '../canvas/geometry.ts';
import { styleOf } from '../canvas/paper.ts';
import { afterRender } from '../state/focus.ts';
import { drop, type Piece } from './arrange.ts';
import { plan } from './residents.ts';

const carried = signal<Piece & { by: Point; onto?: Piece }>();

function pieceAt(target: Element | undefined | null): Piece | undefined {
  const project = target?.closest<HTMLElement>('.house')?.dataset.project;
  const room = target?.closest<HTMLElement>('.room')?.dataset.room;
  return project === undefined ? undefined : { project, room };
}

/** Starts tracking a press, which becomes a drag once the pointer has moved far enough. */
export function pickUp(down: PointerEvent): void {
  const piece = pieceAt(down.target as Element);
  if (!piece || down.button !== 0) return;
  const town = down.currentTarget as Element;
  // The pointer's position from the town's corner, which moves if the user scrolls during the drag.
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

  let pointer = down;
  const follow = () => {
    const { x, y } = pointOf(pointer);
    const by = { x: x - start.x, y: y - start.y };
    if (drag.signal.aborted || (!carried.value && Math.hypot(by.x, by.y) < SLOP)) return;
    // The click that ends a drag then goes to the town, and opens no details.
    town.setPointerCapture(pointer.pointerId);
    const under = pieceAt(document.elementFromPoint(pointer.clientX, pointer.clientY));
    const isNextDoor = under && under.project !== piece.project;
    const onto = isNextDoor ? { project: under.project } : under?.room ? under : undefined;
    carried.value = { ...piece, by, onto };
  };
  // The town also moves under a resting pointer: when it scrolls, and when rooms come or go.
  const followTown = () => carried.value && follow();
  const stopWatching = plan.subscribe(() => afterRender(followTown));
  const end = () => {
    drag.abort();
    stopWatching();
    carried.value = undefined;
  };

  on('pointermove', (event) => {
    pointer = event;
    follow();
  });
  on('scroll', followTown);
  on('pointerup', () => {
    followTown();
    if (carried.value?.onto) drop(piece, carried.value.onto);
    end();
  });
  on('pointercancel', end);
  on('keydown', ({ key }) => key === 'Escape' && end());
}

/** The attributes that place a room or a house, and show its part in a drag. */
export function placed({ project, room }: Piece, box: Box) {
  const is = (piece?: Piece) => piece?.project === project && piece.room === room;
  const by = is(carried.value) ? carried.value?.by : undefined;
  return {
    'data-drag': by ? 'carried' : is(carried.value?.onto) ? 'target' : undefined,
    style: {
      ...styleOf(box),
      translate: by ? `${by.x}px ${by.y}px` : '',
    },
  };
}
