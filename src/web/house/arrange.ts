// What a drop or an arrow does to the order of rooms and houses.
import type { Session } from '../../core/session/session.ts';
import { DIRECTIONS, type Direction, neighbourOf } from '../canvas/geometry.ts';
import { houseOrder } from '../state/choices.ts';
import { cursor, expanded } from '../state/cursor.ts';
import { say } from '../state/overlays.ts';
import { letGo } from '../state/steady.ts';
import { words } from '../state/words.ts';
import { moved, swapped } from './order.ts';
import { roomOf, rooms } from './residents.ts';

/** A room, or with no `room` the whole house. */
export interface Piece {
  project: string;
  room?: string;
}

/**
 * The moves that arrows have made since the cursor or the details last changed. Floors differ in
 * length, and streets are laid anew round a house that moves, so the plan can't tell the way back.
 */
let trail: { direction: Direction; other: string }[] = [];
for (const choice of [cursor, expanded]) choice.subscribe(() => (trail = []));

/** Moves a room within its house, or its whole house if the target is in another. */
function reorder(piece: Piece, onto: Piece, change: typeof moved): void {
  const order = houseOrder.value;
  houseOrder.value =
    piece.project === onto.project
      ? { ...order, ids: change(order.ids, piece.room ?? '', onto.room ?? '') }
      : { ...order, projects: change(order.projects, piece.project, onto.project) };
  letGo();
}

export function drop(piece: Piece, onto: Piece): void {
  trail = [];
  reorder(piece, onto, moved);
}

/** The next room that way, in the same house if it has one. */
function nextRoom(id: string | undefined, direction: Direction) {
  const from = roomOf(id);
  const atHome = rooms.value.filter(({ session }) => session.project === from?.session.project);
  return (
    from && (neighbourOf(from, atHome, direction) ?? neighbourOf(from, rooms.value, direction))
  );
}

export const roomBeside = (id: string | undefined, direction: Direction) =>
  nextRoom(id, direction)?.session;

function areOpposite(one: Direction, other: Direction): boolean {
  const [a, b] = [DIRECTIONS[one], DIRECTIONS[other]];
  return a.x + b.x === 0 && a.y + b.y === 0;
}

export function nudgeRoom({ id, project }: Session, direction: Direction): void {
  const last = trail.at(-1);
  const undone = last && areOpposite(last.direction, direction) ? trail.pop() : undefined;
  const back = rooms.value.find(({ name }) => name === undone?.other);
  const other = back ?? nextRoom(id, direction);
  if (!other) {
    say(words.value.house.noFurther);
    return;
  }
  if (!back) trail.push({ direction, other: other.name });
  const onto = { project: other.session.project, room: other.name };
  reorder({ project, room: roomOf(id)?.name }, onto, swapped);
}
