import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Box, overlap } from '../canvas/geometry.ts';
import { planOf, SMALLEST } from './plan.ts';

const SEEDED = { seed: 7, numRuns: 150 };
const LAPTOP = { width: 1280, height: 590 };

const households = (counts: number[]) =>
  counts.map((length, at) => ({
    project: `p${at}`,
    ids: Array.from({ length }, (_, room) => `${at}-${room}`),
  }));
const roomsFor = (counts: number[], frame = LAPTOP) =>
  planOf(households(counts), frame).houses.flatMap(({ rooms }) => rooms);
const holds = (outer: Box, { x, y, width, height }: Box) =>
  x >= outer.x &&
  y >= outer.y &&
  x + width <= outer.x + outer.width &&
  y + height <= outer.y + outer.height;
const anyOverlap = (boxes: Box[]) =>
  boxes.some((box, at) => boxes.slice(at + 1).some((other) => overlap(box, other)));

test('everyone has a readable room, in order, under their own roof and inside the window', () => {
  const counts = fc.array(fc.integer({ min: 1, max: 14 }), { minLength: 1, maxLength: 12 });
  const frames = fc.record({
    width: fc.integer({ min: 300, max: 3800 }),
    height: fc.integer({ min: 100, max: 2000 }),
  });
  fc.assert(
    fc.property(counts.map(households), frames, (given, frame) => {
      const { houses, grounds, height } = planOf(given, frame);
      const housed = houses.map(({ project, rooms }) => ({
        project,
        ids: rooms.toSorted((a, b) => a.y - b.y || a.x - b.x).map(({ id }) => id),
      }));
      expect(housed).toEqual(given);
      expect(anyOverlap(houses)).toBe(false);
      for (const house of houses) {
        expect(holds({ x: 0, y: 0, width: frame.width, height }, house)).toBe(true);
        expect(grounds).toContain(house.y + house.height);
        expect(anyOverlap(house.rooms)).toBe(false);
        for (const room of house.rooms) {
          expect(holds(house, room)).toBe(true);
          expect(room.width).toBeGreaterThanOrEqual(SMALLEST.width);
          expect(room.height).toBeGreaterThanOrEqual(SMALLEST.height);
        }
      }
    }),
    SEEDED,
  );
});

test.each([[[1]], [[3]], [[1, 1, 1]], [[12]], [[3, 1, 2, 2, 4]], [[40]], [[6, 6, 6, 6, 16]]])(
  'projects of %j sessions fill a laptop’s window without scrolling',
  (counts) => {
    expect(planOf(households(counts), LAPTOP).height).toBe(LAPTOP.height);
    const area = roomsFor(counts).reduce((sum, { width, height }) => sum + width * height, 0);
    expect(area / (LAPTOP.width * LAPTOP.height)).toBeGreaterThan(0.6);
  },
);

test('on a phone, many rooms scroll in two columns', () => {
  const phone = { width: 400, height: 520 };
  expect(planOf(households([20]), phone).height).toBeGreaterThan(phone.height);
  expect(new Set(roomsFor([20], phone).map(({ x }) => x)).size).toBe(2);
});

test('on a phone, a tall house does not stand beside a low one', () => {
  const phone = { width: 400, height: 520 };
  const { houses } = planOf(households([3, 1, 2, 2, 4]), phone);
  const feet = new Set(houses.map(({ y, height }) => y + height));
  const roofs = new Set(houses.map(({ y }) => y));
  expect(roofs.size).toBe(feet.size);
});

test('nobody needs no house, and a window of no size breaks nothing', () => {
  expect(roomsFor([])).toEqual([]);
  expect(roomsFor([2, 1], { width: 0, height: 0 })).toHaveLength(3);
});
