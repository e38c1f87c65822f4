import { computed, effect, signal } from '@preact/signals';
import type { Session } from '../../core/session.ts';
import { SECOND } from '../../core/thresholds.ts';
import type { Size } from '../canvas/geometry.ts';
import { sessions } from '../state/board.ts';
import { houseOrder } from '../state/choices.ts';
import { matches } from '../state/filter.ts';
import { lastingList } from '../state/lasting.ts';
import { isHeld } from '../state/steady.ts';
import { hasRoom } from './mood.ts';
import { householdsOf, ordersWith } from './order.ts';
import { planOf } from './plan.ts';

const LEAVING_TAKES = 5 * SECOND;

export const residents = lastingList(() => sessions.value.filter(hasRoom));
const present = computed(() => new Map(residents.value.map((one) => [one.id, one])));
const departed = signal<Session[]>([]);

let settled: Session[] = [];
/** Who to give a room. It stays as it is under a moving pointer. */
const housed = computed(() => {
  if (isHeld.value && settled.length > 0) return settled;
  settled = [...residents.value, ...departed.value.filter(({ id }) => !present.value.has(id))];
  return settled;
});

export const frame = signal<Size>();

const shown = computed(() => new Map(housed.value.filter(matches.value).map((s) => [s.id, s])));
export const plan = computed(
  () =>
    frame.value && planOf(householdsOf([...shown.value.values()], houseOrder.value), frame.value),
);

/** Every room, house by house, with the latest news of its session. */
export const rooms = computed(() =>
  (plan.value?.houses ?? [])
    .flatMap((house) => house.rooms)
    .flatMap((room) => {
      const session = present.value.get(room.id) ?? shown.value.get(room.id);
      return session ? { ...room, session, isLeaving: !present.value.has(room.id) } : [];
    }),
);

/** Notes who arrives and who leaves, until the function that it returns is called. */
export function watchDoor(): () => void {
  let before: Session[] = [];
  return effect(() => {
    const gone = before.filter(({ id }) => !present.value.has(id));
    before = residents.value;

    const known = houseOrder.peek();
    const orders = ordersWith(known, before);
    if (orders.ids !== known.ids || orders.projects !== known.projects) houseOrder.value = orders;

    if (gone.length === 0) return;
    departed.value = [...departed.peek(), ...gone];
    const forget = () => (departed.value = departed.value.filter((one) => !gone.includes(one)));
    setTimeout(forget, LEAVING_TAKES);
  });
}
