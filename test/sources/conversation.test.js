import { appendFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { entriesOf } from '../../src/core/conversation/messages.ts';
import { readPage } from '../../src/core/conversation/pages.ts';
import { byPath, lastMessagesIn } from '../support/conversations.js';
import { Home } from '../support/home.js';
import * as r from '../support/records.js';

let clock = r.minutesAgo(600);
const now = () => (clock += 10_000);
const turn = (name) => [r.prompt(now(), `${name}?`), r.reply(now(), `${name}.`)];
const under = (parent, records) => r.chained(records, parent?.uuid ?? null);

function written(...records) {
  const { path } = new Home().transcript([]);
  writeFileSync(path, r.jsonl(records.flat()));
  const read = (place = {}) => readPage(byPath, path, place);
  return { path, read, append: (records) => appendFileSync(path, r.jsonl(records)) };
}

const textsOf = ({ messages }) => entriesOf(messages).map(({ kind, text }) => text || kind);

async function pagedBack(read) {
  const pages = [await read()];
  while (pages[0].earlier !== null) pages.unshift(await read({ before: pages[0].earlier }));
  return pages;
}

describe('the live branch', () => {
  const a = under(null, turn('A'));
  const b = under(a[1], turn('B'));
  const calls = under(a[1], [
    r.call(now(), 'Read', { query: 'x' }),
    r.call(now(), 'Grep', { query: 'y' }),
  ]);
  const results = calls.flatMap((call) =>
    under(call, [r.result(now(), call.message.content[0].id)]),
  );
  const compacted = { ...r.compaction(now()), parentUuid: null, logicalParentUuid: b[1].uuid };
  const [asked, answered] = under(a[1], [r.prompt(now(), 'B?'), r.reply(clock + 9, 'B.')]);
  const orphans = [...turn('A'), ...turn('C')].map((record) => ({ ...record, parentUuid: null }));

  // biome-ignore format: a table
  test.each([
    ['a rewind', [a, b, under(a[1], turn('C'))], 'A? A. C? C.'],
    ['a rewind to the first prompt', [a, b, under(null, turn('C'))], 'C? C.'],
    ['two rewinds to one place', [a, b, under(a[1], turn('X')), under(a[1], turn('C'))], 'A? A. C? C.'],
    ['a return to what was undone', [a, b, under(a[1], turn('X')), under(b[1], turn('C'))], 'A? A. B? B. C? C.'],
    ['a compaction', [a, b, compacted, under(compacted, turn('C'))], 'A? A. B? B. compaction C? C.'],
    ['a rewind past a compaction', [a, b, compacted, under(a[1], turn('C'))], 'A? A. C? C.'],
    ['calls side by side', [a, calls, results, under(results[0], turn('C'))], 'A? A. x y C? C.'],
    ['a reply written before its prompt', [a, answered, asked, under(answered, turn('C'))], 'A? A. B? B. C? C.'],
    ['a parent that was never written', [a, under({ uuid: 'lost' }, turn('C'))], 'A? A. C? C.'],
    ['no parents at all', [orphans], 'A? A. C? C.'],
    ['a subagent in the same file', [a, under(null, r.sidechain(...turn('X'))), b], 'A? A. B? B.'],
  ])('after %s', async (_, records, expected) => {
    const { read, path } = written(...records);
    expect(textsOf(await read()).join(' ')).toBe(expected);
    expect(textsOf(await read({ from: 0 })).join(' ')).toBe(expected);
    const peeked = (await lastMessagesIn(path)).map(({ text }) => text);
    expect(peeked.join(' ')).toBe(expected.replace('compaction ', ''));
  });
});

test('pages give each live message once, backward or forward, at the offset of its record', async () => {
  const [records, live] = [[], []];
  for (let count = 0; count < 150; count += 1) {
    const work = [r.call(now(), 'Bash', { command: `${count}` }), r.result(now(), 'Bash')];
    const undone = count % 7 === 3 ? Array.from({ length: count }, () => turn('X')).flat() : [];
    records.push(...under(live.at(-1), undone));
    live.push(...under(live.at(-1), turn(count).toSpliced(1, 0, ...work)));
    records.push(...live.slice(-4));
  }
  const { read, path } = written(records);
  const back = await pagedBack(read);
  const forth = [await read({ from: 0 })];
  while (forth.at(-1).hasLater) forth.push(await read({ after: forth.at(-1).later }));
  const messages = back.flatMap((page) => page.messages);
  expect(Math.min(back.length, forth.length)).toBeGreaterThan(3);
  expect(forth.flatMap((page) => page.messages)).toEqual(messages);

  const page = await byPath.read(await byPath.of(path));
  const offsets = new Map(page.records.map(({ id, offset }) => [id, offset]));
  expect(messages.map(({ position }) => position)).toEqual(
    live.map(({ uuid }) => offsets.get(uuid)),
  );
  expect((await read({ from: messages[301].position })).messages[0]).toEqual(messages[301]);
});

test('following gives what is new, and starts again after a rewind or a rewrite', async () => {
  const a = under(null, turn('A'));
  const { read, append, path } = written(a);
  let page = await read();
  const follow = async () => {
    page = await read({ after: page.later });
    return [page.restarted, ...textsOf(page)];
  };
  expect(await follow()).toEqual([false]);
  const lines = r.jsonl(under(a[1], turn('B')));
  appendFileSync(path, lines.slice(0, -20));
  expect(await follow()).toEqual([false, 'B?']);
  appendFileSync(path, lines.slice(-20));
  expect(await follow()).toEqual([false, 'B.']);
  append([r.title('Not a part of any branch')]);
  expect(await follow()).toEqual([false]);
  append(under(a[1], turn('C')));
  expect(await follow()).toEqual([true, 'A?', 'A.', 'C?', 'C.']);
  writeFileSync(path, r.jsonl(turn('D')));
  expect(await follow()).toEqual([true, 'D?', 'D.']);
});

test('a long result keeps its two ends, and no text keeps an escape', async () => {
  const odd = '\x1b]0;title\x07\x1b[2Ja\u202eb';
  const edit = { file_path: odd, old_string: '  x\r\n', new_string: odd };
  const { read } = written(
    r.call(now(), 'Bash', { command: odd, description: `${odd}c` }),
    r.result(now(), 'Bash', `first${odd}${'-'.repeat(900_000)}last`),
    r.call(now(), 'Edit', edit),
  );
  const [ran, edited] = entriesOf((await read()).messages);
  expect(ran).toMatchObject({ text: 'ab', input: 'description: abc', outcome: 'done' });
  expect(ran.output).toMatch(/^firstab-{5000,6000}\n⋯\n-{5000,6000}last$/);
  expect(edited.edits).toEqual([
    { before: '  x\n', after: expect.stringMatching(/^\\u\{1b\}[ -~]+$/) },
  ]);
});
