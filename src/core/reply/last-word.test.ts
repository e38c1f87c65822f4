import { expect, test } from 'vitest';
import { lastWordOf } from './last-word.ts';

test.each([
  ['Two tests fail. Want me to fix it?', 'Want me to fix it?'],
  ['Done.\n\n**Should I push `main`?** 🚀', 'Should I push main?'],
  ['Want me to fix it? It is a one-line change.', 'Want me to fix it?'],
  ['Keep the flag? Or drop it?', 'Keep the flag? Or drop it?'],
  ['Which do you prefer?\n\n1. Redis\n2. Postgres', 'Which do you prefer?'],
  ['Would you like me to:\n- revert it\n- patch it', 'Would you like me to: revert it / patch it'],
  [
    'Two questions:\n1. Is it public?\n2. Is v1 in use?\n\nThen I can start.',
    'Is it public? Is v1 in use?',
  ],
  ['Shall I run this?\n```sh\nrm -r build\n```', 'Shall I run this?'],
  ['Both work. Let me know which you prefer.', 'Let me know which you prefer.'],
  ['It drops the table. Please confirm before I go on.', 'Please confirm before I go on.'],
  ['Should I call it "retry"?', 'Should I call it "retry"?'],
  ['修正しました。コミットしますか？', 'コミットしますか？'],
  ['テストが落ちています。修正しましょうか。', '修正しましょうか。'],
  ['案は二つです。どちらにするか教えてください。', 'どちらにするか教えてください。'],
  ['進めてよろしいですか?問題なければ続けます。', '進めてよろしいですか?'],
])('%j asks', (reply, line) => {
  expect(lastWordOf(reply)).toEqual({ line, asks: true });
});

test.each([
  'Why did it fail? The cache was stale.',
  'It was the cache all along. Who knew?',
  'The pattern is now `colou?r?`',
  'Done:\n```js\nconst a = b ?\n// do you want this?\n```',
  'See https://example.com/find?q=a',
  'The dialog now says "Do you want to save?"',
  'It prints:\n\n> Do you want to continue?',
  'Fixed. Let me know if you need anything else.',
  'Fixed. Let me know if you would like any changes.',
  'Should I have asked? Maybe. I went ahead. It works. All tests pass.',
  '## What changed?\n- The retry\n- The timeout',
  'I added these to the FAQ:\n- How is it billed?\n- Where is it stored?',
  'なぜ失敗したのでしょうか？原因はキャッシュでした。',
  '「保存しますか？」と表示されます。',
  '完了しました。何かあればお知らせください。',
])('%j does not', (reply) => {
  expect(lastWordOf(reply)?.asks).toBe(false);
});

test.each([
  [
    '## Summary\n\n**Fixed** the _retry_ in [the hook](https://a.example/b).',
    'Fixed the retry in the hook.',
  ],
  [
    'Changed:\n- `__init__.py`\n- max_retry_count\n\n```\ncode\n```',
    'Changed: __init__.py · max_retry_count',
  ],
  ['Wrote /home/ann/shop/a.ts with password=hunter2', expect.not.stringMatching(/ann|hunter2/)],
  ['```\nonly code\n```', 'only code'],
  ['word '.repeat(100_000), expect.stringMatching(/^.{199,200}$/)],
  [' \n', undefined],
])('the gist of reply %#', (reply, line) => {
  expect(lastWordOf(reply)?.line).toEqual(line);
});
