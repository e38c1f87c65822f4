import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clean, printable } from './clean.ts';

const LOWER = 'abcdefghijklmnopqrstuvwxyz';
const UPPER = LOWER.toUpperCase();
const DIGITS = '0123456789';
const ALPHANUMERIC = LOWER + UPPER + DIGITS;

const drawn = (alphabet: string, minLength: number, maxLength = minLength) =>
  fc.noBias(fc.string({ unit: fc.constantFrom(...alphabet), minLength, maxLength, size: 'max' }));
/** `$` in a form stands for the part that must not be seen. */
const shape = (secret: fc.Arbitrary<string>, ...forms: string[]) =>
  fc.record({ secret, form: fc.constantFrom(...forms) });

const anySecret = fc.oneof(
  shape(drawn(`${ALPHANUMERIC}_-`, 24, 90), 'sk-ant-api03-$', 'sk-proj-$', 'glpat-$', 'AIza$'),
  shape(drawn(ALPHANUMERIC, 24, 40), 'ghp_$', 'github_pat_$', 'xoxb-12-$', 'npm_$', 'sk_live_$'),
  shape(drawn(UPPER + DIGITS, 16), 'AKIA$'),
  shape(drawn(`${DIGITS}abcdef`, 32, 64), '$', '0x$'),
  shape(drawn(ALPHANUMERIC, 32, 64), '$'),
  shape(drawn(`${ALPHANUMERIC}+/`, 40, 88), '$', '$=='),
  shape(drawn(`${ALPHANUMERIC}_-`, 43), '$', 'eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.$'),
  shape(fc.noBias(fc.uuid()), '$', 'local_$'),
  shape(drawn(LOWER, 8, 12), '$@example.com', '/home/$/notes.md', 'C:\\Users\\$\\notes.md'),
  shape(
    drawn(`${ALPHANUMERIC}!%*`, 8, 14),
    ...['password=$', 'DB_PASSWORD="$"', 'api_key: $', '{"token": "$"}', '--password $'],
    ...['Authorization: Bearer $', 'the password is $', 'パスワードは$', 'mysql -u root -p$'],
    ...['curl -u ann:$', 'postgres://ann:$@db/shop', 'https://example.com/a?sig=$'],
    ...[
      '**Password:** $',
      '`token`: $',
      'API_KEYS=$',
      'PASSWORDS=(x $)',
      'set the password to "$"',
    ],
    ...['the password is now $', 'sshpass -p $', 'dbpass=$', 'apikey=$', 'authorisation: $'],
  ),
  // A secret may be a plain word, and a harmless name is no cover for one that is not.
  shape(
    drawn(LOWER, 8, 12),
    'key: $',
    'token=$',
    'the API key is $',
    'auth: $',
    'SECRET_KEY_BASE=$',
  ),
  shape(
    drawn(ALPHANUMERIC, 8, 14).filter((word) => /\d/.test(word) && /\D/.test(word)),
    ...['Primary key: $', 'second pass: $', 'token_name=$', 'primary key: id, password: $'],
    ...['key: token: $', 'sort key: password=$', 'the key is the password $'],
  ),
);
const before = fc.constantFrom('', 'Use ', 'Set X=', 'Try "', '(', '鍵 ', 'Use\n', '\u001b[1m');
const after = fc.constantFrom('', ' now', '"', ').', ', then', '。', '\nnext');
const disguise = fc.constantFrom('', '\u200b', '\u00ad', '\u0000', '\u001b[0m');

test('no eight characters of a secret get through, however it is set or disguised', () => {
  const property = fc.property(
    fc.record({ made: anySecret, before, after, disguise, at: fc.nat(30) }),
    ({ made: { secret, form }, before, after, disguise, at }) => {
      const written = form.replace('$', () => secret);
      const shown = clean(
        before + written.slice(0, at) + disguise + written.slice(at) + after,
        160,
      );
      const pieces = [...secret.slice(7)].map((_, index) => secret.slice(index, index + 8));
      expect(pieces.filter((piece) => shown.includes(piece))).toEqual([]);
    },
  );
  fc.assert(property, { seed: 3, numRuns: 5000 });
});

test('whatever comes in, one short line of visible characters comes out', () => {
  const unit = fc.oneof(
    fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
    fc.nat(0xa0).map((code) => String.fromCharCode(code)),
    fc.constantFrom('\u001b[', '\u001b]0;', '\u202e', '\u2028', '\u2066', '\ud83d', '\udc26', '🐦'),
  );
  const property = fc.property(fc.string({ unit, maxLength: 120, size: 'max' }), (text) => {
    for (const shown of [clean(text), printable(text, 40)]) {
      expect(shown).not.toMatch(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/u);
      expect([...shown].length).toBeLessThanOrEqual(40);
    }
  });
  fc.assert(property, { seed: 4, numRuns: 2000 });
});

test.each([
  ['Fetch https://ann:pw@example.com:8/a?b=c', 'Fetch example.com'],
  ['Read /home/ann/shop/notes.md', 'Read notes.md'],
  ['Read "/home/ann/My Notes/a.md"', 'Read "a.md"'],
  ['Read ~/shop/a.md and \\\\nas\\x\\b.md', 'Read a.md and b.md'],
  ['Mail ann@example.com', 'Mail •••'],
  ['\u001b[31mRed\u001b[0m\tand\nplain', 'Red and plain'],
  ['word '.repeat(20), `${'word '.repeat(7)}word…`],
])('cleans %j', (text, shown) => expect(clean(text)).toBe(shown));

test.each([
  'Run the unit tests',
  'Edit src/core/session/pull-requests.ts',
  'UserProfileSettingsPage.tsx',
  'test_parse_v2_headers.py',
  '20260610_add_users_table.sql',
  'Check the token refresh logic',
  'Install task-runner and risk-model',
  'Run /compact',
  'テストを実行する',
  'primary key: id',
  'Add foreign key: user_id, then test',
  'Is the sort key "createdAt" right?',
  'Pass --sort-key name',
  'Find out why the token is expired',
  'The API key is not set.',
  'Check that a password is required',
  'password: string',
  'auth: add the login page',
  'Second pass: imports',
  'Tests pass: 42',
  'token_count=4096',
  'List commits with --author ann',
  'author: Ann, hotkey: F2, bypass=yes',
  'Add bearer authentication',
  'Run mysql with --port 3307',
])('leaves %j alone', (text) => expect(clean(text)).toBe(text));

test('an emoji stays whole', () => {
  expect(printable('👩🏽‍🔬 ❤️‍🔥 a\u200db')).toBe('👩🏽‍🔬 ❤️‍🔥 ab');
});

test('no character is printable in plain words and hidden in others', () => {
  const all = Array.from({ length: 0x10000 }, (_, code) => `a${String.fromCharCode(code)}b`);
  // A space at the end takes the text through every pattern.
  expect(all.filter((text) => printable(text) !== printable(`${text} `))).toEqual([]);
});
