import { batch, computed, signal } from '@preact/signals';
import { SECOND } from '../../core/thresholds.ts';
import type { Size } from '../canvas/geometry.ts';
import { byId, sessions } from '../state/board.ts';
import { houseOrder } from '../state/choices.ts';
import { cursor, expanded } from '../state/cursor.ts';
import { matches } from '../state/filter.ts';
import { lastingList } from '../state/lasting.ts';
import { isHeld } from '../state/steady.ts';
import { hasRoom } from './mood.ts';
import { householdsOf, type Occupants, occupantsOf, ordersWith } from './order.ts';
import { planOf } from './plan.ts';

const LEAVING_TAKES = 5 * SECOND;

export const residents = lastingList(() => sessions.value.filter(hasRoom));
const orders = computed(() => ordersWith(houseOrder.value, residents.value));
const present = computed(() => occupantsOf(residents.value, orders.value.tenants));
const departed = signal<Occupants>(new Map());

let settled: Occupants = new Map();
/** The sessions that have a room. The list is frozen while the pointer moves over the house. */
const housed = computed(() => {
  if (isHeld.value && settled.size > 0) return settled;
  settled = new Map([...departed.value, ...present.value]);
  return settled;
});

export const frame = signal<Size>();

const shown = computed(() => new Map([...housed.value].filter(([, one]) => matches.value(one))));
export const plan = computed(
  () => frame.value && planOf(householdsOf(shown.value, orders.value), frame.value),
);

/** Every room, house by house, with the latest news of its session. */
export const rooms = computed(() =>
  (plan.value?.houses ?? [])
    .flatMap((house) => house.rooms)
    .flatMap(({ id: name, ...box }) => {
      const session = present.value.get(name) ?? shown.value.get(name);
      return session ? { ...box, name, session, isLeaving: !present.value.has(name) } : [];
    }),
);

export const roomOf = (id?: string) => rooms.value.find(({ session }) => session.id === id);

/** Starts noting which sessions arrive and leave. Returns the function that stops it. */
export function watchDoor(): () => void {
  let before: Occupants = new Map();
  // A change of the order is not listened to, or two tabs that differ would answer each other for ever.
  return residents.subscribe(() =>
    batch(() => {
      for (const [room, { id }] of before) {
        const next = present.value.get(room);
        if (next && next.id !== id) passCursor(id, next.id);
      }
      // An automated run that has had its answer loses its room, but has not ended.
      const hasEnded = (id: string) => !byId.value.get(id)?.live;
      seeOff(
        new Map([...before].filter(([room, { id }]) => !present.value.has(room) && hasEnded(id))),
      );
      before = present.value;
      if (JSON.stringify(orders.value) !== JSON.stringify(houseOrder.value)) {
        houseOrder.value = orders.value;
      }
    }),
  );
}

function passCursor(from: string, to: string): void {
  if (cursor.value === from) cursor.value = to;
  if (expanded.value?.id === from) expanded.value = { id: to, guide: false };
}

function seeOff(gone: Occupants): void {
  if (gone.size === 0) return;
  departed.value = new Map([...departed.value, ...gone]);
  setTimeout(() => {
    departed.value = new Map([...departed.value].filter(([room, one]) => gone.get(room) !== one));
  }, LEAVING_TAKES);
}
