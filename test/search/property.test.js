// The search, which decodes few lines, against a plain one that decodes them all.
import { readFileSync, rmSync } from 'node:fs';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { conversationsIn } from '../../src/agents/claude/transcript/conversations.ts';
import { decode } from '../../src/agents/claude/transcript/records.ts';
import { holds, labelsOf, passagesOf } from '../../src/core/search/passages.ts';
import { parseQuery } from '../../src/core/search/query.ts';
import { search } from '../../src/core/search/search.ts';
import { Home } from '../support/home.js';
import * as r from '../support/records.js';

// biome-ignore format: a list
const WORDS = [
  'webhook', 'Retry', 'kiss', '\u212aISS', 'Straße', 'STRASSE', 'ﬁle', 'İzmir', 'ıslak', 'ΟΔΟΣ', 'οδός',
  'Привет', 'café', 'Việt', 'が再送', '再送', '한글', '𐐀𐐁', '🐦', 'ＡＰＩ', 'api', 'C:\\new\\table', 'a/b',
  'say"hi":', '\\', '\\u0041', '.*', '(a|b)', '<&>', 'content', 'user', 'main', 'shop', 'text', '\u0001',
];
const SPELLINGS = [
  (text) => text,
  (text) => text.toUpperCase(),
  (text) => text.toLowerCase(),
  (text) => text.normalize('NFD'),
];
const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
const WRITERS = [
  (json) => json,
  (json) => json.replace(/[^ -~]/g, escaped).replace(/(?<!\\)":/g, '": '),
  (json) => json.replace(/[<&>]/g, escaped).replaceAll('/', '\\/'),
];

const word = fc
  .tuple(fc.constantFrom(...WORDS), fc.constantFrom(...SPELLINGS))
  .map(([text, spell]) => spell(text));
const text = fc
  .tuple(fc.array(word, { minLength: 1, maxLength: 4 }), fc.constantFrom(' ', '\n', '', '  '))
  .map(([words, gap]) => words.join(gap));
const KINDS = [
  r.prompt,
  r.reply,
  (at, words) => r.prompt(at, `${'padding '.repeat(14_000)}${words}`),
  (at, words) => r.prompt(at, `<system-reminder>${words}</system-reminder>`),
  (at, words) => r.call(at, 'Bash', { command: words }),
  (at, words) => r.call(at, 'Edit', { file_path: `/${words}`, new_string: 'webhook' }),
  (at, words) => r.call(at, 'Read', { file_path: words }),
  (at, words) => r.question(at, words),
  (at, words) => r.result(at, 'Bash', words),
  (at, words) => r.prompt(at, 'Go', { gitBranch: words }),
  (_, words) => r.title(words),
];
const session = fc.record({
  write: fc.constantFrom(...WRITERS),
  said: fc.array(fc.tuple(fc.constantFrom(...KINDS), text), { minLength: 1, maxLength: 8 }),
});
const part = fc.oneof(
  word,
  fc
    .tuple(word, fc.nat(2), fc.nat(2))
    .map(([one, from, cut]) => [...one].slice(from, -cut || 9).join('')),
  fc.tuple(word, word).map((words) => `"${words.join(' ')}"`),
  word.map((one) => `file:${one}`),
);
const typed = fc.array(part, { minLength: 1, maxLength: 2 }).map((parts) => parts.join(' '));

function hasEveryTerm(path, { terms }) {
  const lines = readFileSync(path, 'utf8').trimEnd().split('\n');
  const passages = lines
    .map((line) => decode(JSON.parse(line), true))
    .flatMap((record) => [
      ...passagesOf(record),
      ...[...labelsOf(record), record.origin.cwd && 'shop'].map((text = '') => ({ text })),
    ]);
  return terms.every((term) => passages.some((passage) => holds(passage, term)));
}

test('it finds exactly the sessions that decoding everything finds', async () => {
  const home = new Home(() => {});
  onTestFinished(() => home.remove());
  const where = { home: home.dir, claudeDirs: [home.path('.claude')], appDirs: [], roots: [] };
  const deps = { sources: [conversationsIn(where, () => {})], projectOf: async () => 'shop' };
  let matches = 0;
  const agree = async (sessions, queries) => {
    rmSync(home.path('.claude'), { recursive: true, force: true });
    const paths = sessions.map(({ write, said }, id) => {
      const records = said.map(([kind, words], index) => kind(1e12 + index, words));
      const lines = records.map((record) => `${write(JSON.stringify(record))}\n`);
      return home.write(`.claude/projects/-work-shop/${id}.jsonl`, lines.join(''));
    });
    for (const query of queries.map((one) => parseQuery(one, 0)).filter(({ terms }) => terms)) {
      const found = [];
      for await (const { result } of search({ query, limit: 9, known: new Map() }, deps)) {
        if (result) found.push(paths[result.id]);
      }
      matches += found.length;
      expect(found.sort()).toEqual(paths.filter((path) => hasEveryTerm(path, query)));
    }
  };
  const sessions = fc.array(session, { minLength: 3, maxLength: 3 });
  const queries = fc.array(typed, { minLength: 12, maxLength: 12 });
  await fc.assert(fc.asyncProperty(sessions, queries, agree), { seed: 18, numRuns: 60 });
  expect(matches).toBeGreaterThan(100);
});
