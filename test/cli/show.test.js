import { expect, test } from 'vitest';
import { staged } from '../support/hub.js';
import * as r from '../support/records.js';

const at = r.secondsAgo(30);

test('it prints the whole live branch, as text or as JSON', async () => {
  const turns = Array.from({ length: 200 }, (_, n) => [`Ask ${n}.`, `Say ${n}.`]);
  const kept = r.chained([
    ...turns.flatMap(([asked, said]) => [r.prompt(at, asked), r.reply(at, said)]),
  ]);
  const fromKept = (...records) => r.chained(records, kept.at(-1).uuid);
  const { home } = staged();
  home.transcript([
    ...kept,
    ...fromKept(r.prompt(at, 'Undone'), r.reply(at, 'Undone too')),
    ...fromKept(
      r.prompt(at, 'Test it'),
      r.call(at, 'Bash', { command: 'npm test' }),
      r.result(at, 'Bash', '\x1b]0;owned\x07All 12 pass'),
      r.reply(at, 'It **passes**.\x1b[2J'),
    ),
    r.title('Till'),
  ]);
  const show = async (...flags) => (await home.run(['show', 'till', ...flags])).stdout;

  const { messages } = JSON.parse(await show('--json'));
  expect(messages.slice(0, -3).map(({ text }) => text)).toEqual(turns.flat());
  expect(messages.slice(-3)).toEqual([
    { from: 'user', at, text: 'Test it' },
    { from: 'claude', at, tool: 'Bash', text: 'npm test' },
    { from: 'claude', at, text: 'It **passes**.' },
  ]);
  expect(await show()).toMatch(/^Till\n.*❯ Ask 0\..*▸ Bash npm test\n\nIt passes\.\n$/s);
  expect(await show('--all')).toMatch(/▾ Bash npm test\n {2}│ All 12 pass\n\nIt passes\.\n$/);
});

test('the demo has a conversation whose edits are its changes', async () => {
  const { home } = staged();
  const json = async (command) =>
    JSON.parse((await home.run([command, 'ranking', '--demo', '--json'])).stdout);
  const [{ messages }, { files }] = await Promise.all([json('show'), json('diff')]);
  const edited = messages.filter(({ tool }) => /^(Edit|Write)$/.test(tool)).map(({ text }) => text);
  expect(edited).toContain('src/search/rank.ts');
  expect(edited).toEqual(files.filter(({ added }) => added > 0).map(({ path }) => path));
});
