import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ago, assemble, assembler, factsOf, NOW } from '../../../test/support/facts.js';
import * as r from '../../../test/support/records.js';
import { Clock } from '../clock.ts';
import { DAY, HOUR, MINUTE } from '../thresholds.ts';

const named = (at: number) => [r.title('Twin'), ...r.turn(at)];
const scene = () =>
  factsOf([
    { records: named(ago(MINUTE)) },
    { records: named(ago(6.9 * DAY)) },
    { records: [r.prLink(5), ...r.turn(ago(HOUR))] },
    { records: [r.prompt(NOW)], entry: { status: 'busy', statusAt: NOW } },
    { records: r.turn(ago(2 * DAY)), job: { updatedAt: ago(2 * DAY) } },
  ]);

const index = fc.nat(4);
const change = fc.oneof(
  fc.constantFrom(-HOUR, MINUTE, 20 * MINUTE, 3 * HOUR, 8 * DAY).map((ms) => (world) => {
    world.now += ms;
  }),
  fc
    .tuple(
      index,
      fc.constantFrom({}, { alias: 'Twin' }, { snooze: { at: NOW, until: NOW + HOUR } }),
    )
    .map(([at, marks]) => ({ facts }) => {
      facts.marks = new Map(facts.marks).set(`s${at}`, marks);
    }),
  fc.constantFrom('open', 'merged').map((state) => ({ facts }) => {
    for (const { url } of facts.transcripts.flatMap(({ transcript }) => transcript.prs)) {
      facts.prChecks = new Map(facts.prChecks).set(url, { state, at: NOW });
    }
  }),
  index.map((at) => ({ facts }) => {
    facts.transcripts = facts.transcripts.toSpliced(at, 1);
  }),
  fc.constantFrom('idle', 'waiting').map((status) => ({ facts }) => {
    facts.entries = facts.entries.map((entry) => ({ ...entry, status }));
  }),
  fc.constant(({ facts }) => {
    facts.profiles = [...facts.profiles, { dir: 'work', name: 'work' }];
  }),
  fc.constant(({ facts }) => {
    facts.projects = new Map(facts.projects).set('/work/shop', { name: 'renamed' });
  }),
);

test('a board that follows others equals one made afresh', () => {
  const property = fc.property(fc.array(change, { maxLength: 12 }), (changes) => {
    const world = { facts: scene(), now: NOW };
    const assembleNext = assembler();
    for (const make of [() => {}, ...changes]) {
      make(world);
      const { facts, now } = world;
      const [kept, fresh] = [new Clock(now), new Clock(now)];
      expect(assembleNext(facts, facts.marks, kept).board).toEqual(
        assemble(facts, facts.marks, fresh).board,
      );
      expect(kept.nextDeadline).toBeLessThanOrEqual(fresh.nextDeadline);
    }
  });
  fc.assert(property, { seed: 8 });
});

test('only the session whose facts changed is judged again', () => {
  const facts = scene();
  const assembleNext = assembler();
  const resolvedSessions = () => assembleNext(facts, facts.marks, new Clock(NOW)).resolvedSessions;
  const before = resolvedSessions();
  facts.transcripts = facts.transcripts.with(2, {
    ...facts.transcripts[2],
    tasks: { done: 1, total: 9 },
  });
  expect(resolvedSessions().filter((one) => !before.includes(one))).toMatchObject([{ id: 's2' }]);
});
