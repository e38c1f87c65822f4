import { expect, test } from 'vitest';
import { inbox as inboxWords } from '../src/text/en/inbox.ts';
import { keys as webWords } from '../src/text/en/keys.ts';
import * as inbox from '../src/tui/keys.ts';
import * as web from '../src/web/keys/table.ts';

test.each([
  ...['list', 'canvas', 'house', 'review'].map((view) => [
    view,
    web.bindingsIn(view).flatMap(({ keys }) => keys),
  ]),
  ['inbox', inbox.GROUPS.flatMap(inbox.bindingsIn).flatMap(([, keys]) => keys)],
])('no key means two things in the %s', (_, keys) => {
  expect(keys).toEqual([...new Set(keys)]);
});

const row = (caps, ...cells) =>
  `| ${[caps.map((cap) => `\`${cap}\``).join(' '), ...cells].join(' | ')} |`;
const table = (title, heads, rows) =>
  [`### ${title}\n`, `| ${heads.join(' | ')} |`, `|${'---|'.repeat(heads.length)}`, ...rows].join(
    '\n',
  );

test('docs/keys.md is made from the tables', async () => {
  const webRow = (one) =>
    row(web.capsOf(one, 'Ctrl'), webWords.keyDoes[one.command], one.only?.join(', ') ?? 'all');
  const inboxRow = ([command, keys]) => row(keys.map(inbox.capOf), inboxWords.keyDoes[command]);
  const page = [
    '<!-- Made from the key tables by `npx vitest run test/keys --update`. -->',
    '# Keys',
    '## On the web board',
    `\`?\` shows these, with a switch for the single-letter keys. ${webWords.letterKeysNote} On macOS, Ctrl is ⌘.`,
    ...web.GROUPS.map((group) => {
      const rows = web.BINDINGS.filter((one) => one.group === group).map(webRow);
      return table(webWords.keyGroup[group], ['Key', 'Does', 'View'], rows);
    }),
    '## In the inbox',
    inboxWords.comingBack,
    ...inbox.GROUPS.map((group) =>
      table(inboxWords.keyGroup[group], ['Key', 'Does'], inbox.bindingsIn(group).map(inboxRow)),
    ),
  ];
  await expect(`${page.join('\n\n')}\n`).toMatchFileSnapshot('../docs/keys.md');
});
