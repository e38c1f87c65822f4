import { expect, test } from 'vitest';
import { keys as words } from '../../text/en/keys.ts';
import { BINDINGS, bindingsIn, capsOf, GROUPS } from './table.ts';

test.each(['list', 'canvas'])('no key means two things in the %s', (view) => {
  const keys = bindingsIn(view).flatMap((binding) => binding.keys);
  expect(keys).toEqual([...new Set(keys)]);
});

test('docs/keys.md is made from the table', async () => {
  const row = (binding) => {
    const caps = capsOf(binding, 'Ctrl').map((cap) => `\`${cap}\``);
    return `| ${caps.join(' ')} | ${words.keyDoes[binding.command]} | ${binding.only ?? 'both'} |`;
  };
  const sections = GROUPS.map((group) =>
    [
      `## ${words.keyGroup[group]}\n`,
      '| Key | Does | View |\n|---|---|---|',
      ...BINDINGS.filter((binding) => binding.group === group).map(row),
    ].join('\n'),
  );
  const page = [
    '<!-- Made from src/web/keys/table.ts by `npx vitest run table --update`. -->',
    '# Keys on the web board',
    `\`?\` shows these, with a switch for the single-letter keys. ${words.letterKeysNote} On macOS, Ctrl is ⌘.`,
    ...sections,
  ];
  await expect(`${page.join('\n\n')}\n`).toMatchFileSnapshot('../../../docs/keys.md');
});
