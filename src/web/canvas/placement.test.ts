import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ago, boardOf, NOW } from '../../../test/support/facts.js';
import { prompt } from '../../../test/support/records.js';
import { confined, fitting, inFrame } from './framing.ts';
import { overlap } from './geometry.ts';
import { afterMove, deskOf, placesOf } from './placement.ts';
import { sheetsOf } from './sheets.ts';

const SEEDED = { seed: 7, numRuns: 60 };
const session = (project, status, statusAt = NOW) => ({
  records: [prompt(statusAt)],
  entry: { cwd: `/work/${project}`, status, statusAt },
});
const sheetsFor = (sessions) => sheetsOf(boardOf(sessions).sessions);

const anySessions = fc.array(
  fc
    .tuple(fc.constantFrom(...'abcdefg'), fc.constantFrom('waiting', 'busy', 'idle'))
    .map(([project, status]) => session(project, status)),
  { minLength: 1, maxLength: 60, size: 'max' },
);
const anyPoint = fc.record({
  x: fc.integer({ min: -200, max: 1500 }),
  y: fc.integer({ min: -200, max: 900 }),
});
const collisions = (boxes) => boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)));

test('the project that has waited longest is top left', () => {
  const sessions = [session('a', 'busy'), session('b', 'waiting'), session('c', 'waiting', ago(9))];
  const { sheets } = deskOf(sheetsFor(sessions), new Map());
  expect(sheets.map(({ project }) => project)).toEqual(['c', 'b', 'a']);
  expect(sheets[0]).toMatchObject({ x: 0, y: 0 });
});

test('nothing overlaps, and every slip lies on its sheet', () => {
  const holds = (sessions) => {
    const { sheets } = deskOf(sheetsFor(sessions), new Map());
    expect(collisions(sheets)).toEqual([]);
    for (const { slips, width, height } of sheets) {
      expect(collisions(slips)).toEqual([]);
      expect(slips.filter((s) => s.x + s.width > width || s.y + s.height > height)).toEqual([]);
    }
  };
  fc.assert(fc.property(anySessions, holds), SEEDED);
});

test('a moved sheet pushes others down and never sideways, and a new one moves none', () => {
  const holds = (sessions, to) => {
    const sheets = sheetsFor(sessions);
    const before = deskOf(sheets, new Map());
    const places = afterMove(before, sheets[0].project, to);
    expect(collisions(deskOf(sheets, places).sheets)).toEqual([]);
    for (const { project, x, y } of before.sheets.slice(1)) {
      expect(places.get(project).x).toBe(x);
      expect(places.get(project).y).toBeGreaterThanOrEqual(y);
    }
    const joined = deskOf(sheetsFor([...sessions, session('new', 'waiting', ago(9))]), places);
    expect(Object.fromEntries(placesOf(joined))).toMatchObject(Object.fromEntries(places));
  };
  fc.assert(fc.property(anySessions, anyPoint, holds), SEEDED);
});

test('a sheet stays where it is put, and putting it back leaves the desk as it was', () => {
  const holds = (sessions, which, to) => {
    const sheets = sheetsFor(sessions);
    const before = deskOf(sheets, new Map());
    const { project, x, y } = before.sheets[which % sheets.length];
    const moved = deskOf(sheets, afterMove(before, project, to));
    const put = placesOf(moved).get(project);
    expect(put.y).toBe(to.y);
    expect(Math.abs(put.x - to.x)).toBeLessThanOrEqual(48);
    expect(afterMove(moved, project, { x, y })).toEqual(placesOf(before));
  };
  fc.assert(fc.property(anySessions, fc.nat(), anyPoint, holds), SEEDED);
});

test('wherever the camera is sent a sheet is in sight, and fitting shows them all', () => {
  const frame = { width: 400, height: 500 };
  const holds = (sessions, to, sent) => {
    const sheets = sheetsFor(sessions);
    const desk = deskOf(sheets, afterMove(deskOf(sheets, new Map()), sheets[0].project, to));
    const camera = confined({ x: -3 * sent.x, y: -3 * sent.y, k: 1 }, desk.sheets, frame);
    expect(desk.sheets.some((sheet) => overlap(sheet, inFrame(camera, frame), -50))).toBe(true);

    const seen = inFrame(confined(fitting(desk, frame), desk.sheets, frame), frame);
    for (const { x, y, width, height } of desk.sheets) {
      expect(x > seen.x && x + width < seen.x + seen.width).toBe(true);
      expect(y > seen.y && y + height < seen.y + seen.height).toBe(true);
    }
  };
  fc.assert(fc.property(anySessions, anyPoint, anyPoint, holds), SEEDED);
});
