import { appendFileSync, mkdtempSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { ago, transcriptOf } from '../../../../test/support/facts.js';
import * as r from '../../../../test/support/records.js';
import { TranscriptTail } from './tail.ts';

const dir = mkdtempSync(join(tmpdir(), 'rk-'));
afterAll(() => rmSync(dir, { recursive: true }));

let files = 0;
function follow(content: string | Buffer, name = `${files++}.jsonl`) {
  const tail = new TranscriptTail(join(dir, name));
  const change = (write: (path: string) => void) => {
    write(tail.path);
    tail.catchUp(statSync(tail.path));
  };
  change((path) => writeFileSync(path, content));
  const append = (more: string | Buffer) => change((path) => appendFileSync(path, more));
  return { tail, change, append };
}

const findings = ({ transcript, skippedLines, unknownRecords, unreadable }: TranscriptTail) => ({
  transcript,
  skippedLines,
  unknownRecords,
  unreadable,
});

const anyRecords = fc
  .record({
    at: fc.integer({ min: 0, max: 20_000 }).map(ago),
    words: fc.oneof(fc.constant('日本語の題 🐦'), fc.string({ unit: 'binary', maxLength: 8 })),
    id: fc.constantFrom('a', 'b', 'c'),
    tokens: fc.nat(400_000),
    isSidechain: fc.integer({ min: 0, max: 5 }).map((checks) => checks === 0),
  })
  .chain(({ at, words, id, tokens, isSidechain }) =>
    fc
      .constantFrom<object | object[]>(
        r.prompt(at, words, { cwd: `/work/${words}`, gitBranch: words }),
        r.reply(at, words, { id, tokens }),
        r.unmarked(at, words, { id, tokens }),
        r.call(at, 'Edit', { file_path: words }, { id, callId: id }),
        r.question(at, words, { id, callId: id }),
        r.result(at, id, words),
        r.interrupt(at),
        r.apiError(at),
        r.command(at, 'clear'),
        r.compaction(at, tokens, 900),
        r.system(at, 'turn_duration'),
        r.backgroundAgent(at, id),
        r.backgroundShell(at, id),
        r.taskEnded(at, id),
        r.title(words),
        r.prLink(tokens),
        { type: 'from-the-future' },
      )
      .map((made) => [made].flat().map((record) => ({ ...record, isSidechain }))),
  );
const anyLines = fc.oneof(
  { weight: 12, arbitrary: anyRecords.map(r.jsonl) },
  fc.constantFrom('\n', '\r\n', '{"type":"user","mess\n', 'not JSON, 日本語\n', '12345\n'),
);

/** Offsets to stop at: anywhere, inside a character, or on either side of a newline. */
function cutsIn(bytes: Buffer, picks: number[]): number[] {
  const all = [...bytes.keys()];
  const kinds = [
    all,
    all.filter((at) => (bytes[at] & 0xc0) === 0x80),
    all.filter((at) => bytes[at] === 0x0a || bytes[at - 1] === 0x0a),
  ];
  const cuts = picks.map((pick, index) => kinds[index % 3][pick % kinds[index % 3].length] ?? 0);
  return [...cuts.sort((a, b) => a - b), bytes.length];
}

test('any sequence of appends gives, at every step, the same facts as one reading', () => {
  const lines = fc.array(anyLines, { minLength: 1, maxLength: 25, size: 'max' });
  const picks = fc.array(fc.noBias(fc.nat()), { maxLength: 12, size: 'max' });
  const property = fc.property(lines, picks, (text, picked) => {
    const bytes = Buffer.from(text.join(''));
    const { tail, append } = follow('', 'piecemeal.jsonl');
    let written = 0;
    for (const cut of cutsIn(bytes, picked)) {
      append(bytes.subarray(written, cut));
      written = cut;
      const whole = follow(bytes.subarray(0, cut), 'whole.jsonl').tail;
      expect(findings(tail)).toEqual(findings(whole));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test('appends of any size to a long transcript give the facts of all its records', () => {
  const padded = fc
    .tuple(anyRecords, fc.noBias(fc.nat(60_000)))
    .map(([records, length]) => [...records, { type: 'api-request', blob: 'あ'.repeat(length) }]);
  const groups = fc.array(padded, { minLength: 3, maxLength: 8 });
  const property = fc.property(groups, fc.array(fc.noBias(fc.nat())), (made, picks) => {
    const records = [r.prompt(ago(30_000)), ...made.flat()];
    const bytes = Buffer.from(r.jsonl(records.slice(1)));
    const cuts = picks.map((pick) => pick % bytes.length).sort((a, b) => a - b);
    const { tail, append } = follow(r.jsonl(records.slice(0, 1)), 'long.jsonl');
    for (const [index, cut] of [...cuts, bytes.length].entries()) {
      append(bytes.subarray(cuts[index - 1] ?? 0, cut));
    }
    expect(tail.transcript).toEqual(transcriptOf(records));
  });
  fc.assert(property, { seed: 2, numRuns: 25 });
});

const filler = Array.from({ length: 4 }, () => r.result(ago(9000), 'x', 'x'.repeat(50_000)));
const longWithEarlyTitle = r.jsonl([r.title('Early'), r.prLink(3), ...filler, ...r.turn(ago(0))]);

test('looking back finds a title and a pull request before the tail', async () => {
  const { tail } = follow(longWithEarlyTitle);
  expect(tail.transcript.autoTitle).toBeUndefined();
  await tail.lookBack();
  expect(tail.transcript).toMatchObject({ autoTitle: 'Early', prs: [{ number: 3 }] });
  expect(tail.hasUnreadPast).toBe(false);
});

test('a file that is touched but not changed keeps what was found before its tail', async () => {
  const { tail, change } = follow(longWithEarlyTitle);
  await tail.lookBack();
  const [before, known] = [statSync(tail.path).ctimeMs, tail.transcript];
  while (statSync(tail.path).ctimeMs === before) change((path) => utimesSync(path, 1, 1));
  expect(tail.transcript).toBe(known);
  expect(tail.transcript.autoTitle).toBe('Early');
});

test.each([
  ['shorter', []],
  ['longer', filler],
])('a file that is rewritten %s is read afresh', (_, more) => {
  const { tail, change } = follow(r.jsonl([r.title('Old'), ...r.turn(ago(9000))]));
  change((path) => writeFileSync(path, r.jsonl([...more, r.prompt(ago(0))])));
  expect(tail.transcript.main.phase).toBe('working');
  expect(tail.transcript.autoTitle).toBeUndefined();
});

test.each(['mode', 'from-the-future'])(
  'thousands of undated %s records make nothing new',
  (type) => {
    const undated = Array.from({ length: 6000 }, () => ({ type }));
    const { tail } = follow(r.jsonl([...r.turn(ago(9000)), ...undated]));
    expect(tail.transcript).toMatchObject({ lastAt: ago(9000), main: { phase: 'finished' } });
  },
);

test('only the tail of a subagent’s file is read', () => {
  const records = r.sidechain(...filler, r.call(ago(0), 'Read'));
  const { tail } = follow(r.jsonl(records), 'agent-a1.jsonl');
  expect(tail.transcript.side.phase).toBe('working');
  expect(tail.hasUnreadPast).toBe(true);
});

test('a file at rest is skimmed, and after looking back has the facts of one read in full', async () => {
  const work = [r.call(ago(8000), 'Read'), r.result(ago(7000), 'Read')];
  const records = [r.title('Early'), r.prLink(3), r.prompt(ago(9000)), ...work];
  records.push(r.prompt(ago(6000), [{ type: 'text', text: 'Again' }]), r.reply(ago(0)));
  const tail = new TranscriptTail(join(dir, 'resting.jsonl'));
  writeFileSync(tail.path, r.jsonl(records));
  tail.catchUp(statSync(tail.path), true);
  const { seen, promptedAt, firstAt, main, ...facts } = transcriptOf(records);
  expect(tail.transcript).toMatchObject({ ...facts, main: { phase: main.phase, at: main.at } });
  expect(tail.transcript.seen.replies).toBeLessThan(seen.replies);

  await tail.lookBack();
  expect(tail.transcript).toMatchObject({ promptedAt, firstAt });
});
