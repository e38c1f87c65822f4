// Blanks secrets, known by their shape or by the name before them. What follows such a name is
// blanked unless it is known to be harmless, so that a doubt costs a word and never a secret.

export const BLANK = '•••';

const anyOf = (words: string) => `(?:${words.trim().split(/\s+/).join('|')})`;

const SECRET_NAME = `(?:(?<!\\b(?:by|com|sur))pass(?:words?|wd|phrases?)?|pwd|secrets?|token|(?:api|access|auth)[_-]?(?:keys|tokens)|(?<!\\b(?:hot|mon|don|tur|hoc))key|credentials?|auth(?!or(?!i[sz]))[a-z]*)`;
const SPOKEN_NAME = '\\b(?:password|passphrase|secret|token|key)';
/** With any further names, or in "key: token: x" the second name would be blanked in place of x. */
const VALUE = `(?:[\\w-]+: )*(?:(?:bearer|basic) )?(?:"[^"]*"?|'[^']*'?|\\([^)]*\\)?|\\S+)`;
/** Quotes, or Markdown's marks, may close a name on either side of its colon. */
const SEPARATOR = `["'*\`]{0,3} ?[:=：](?:[*\`]{1,3}(?= ))? ?`;
/** Each has two groups: the name, and what it names. */
const NAMED_SECRETS = [
  `((?:${SECRET_NAME}(?:[_-]\\w{1,20})?|パスワード|トークン)${SEPARATOR})(${VALUE})`,
  `(--[\\w-]{0,30}${SECRET_NAME} )(${VALUE})`,
  `(${SPOKEN_NAME} is (?:(?:not|now|still|just|set to) )*)(${VALUE})`,
  `(${SPOKEN_NAME} (?:(?:to|as|of) )?)("[^"]*"?|'[^']*'?|(?=\\S*[\\d!@#$%^&*])\\S+)`,
  '(パスワードは ?)([!-~]+)',
  '(\\bbearer )(?!auth[a-z]*\\b(?![!-~]))([!-~]{8,})',
  '((?:^| )(?:-u|--user) )(\\S+:\\S+)',
  '(\\b(?:mysql\\w*|mariadb|sshpass) (?:.{0,80}? )?-p ?)(\\S+)',
].map((pattern) => new RegExp(pattern, 'gi'));

/** What is said of a secret, as in "the token is missing". */
const REMARK = new RegExp(
  `^${anyOf(`true false null none nil undefined string str boolean required optional missing empty
    blank set unset valid invalid wrong correct incorrect expired revoked rotated stored saved hashed
    encrypted used unused needed ignored present unique too being in on to for from that no a an the
    add fix use check update remove`)}[,.;:?)]*$`,
  'i',
);
/** The end of a name that is no secret's: a table's key, a pass over some code, a token's count. */
const OTHER_SENSE = new RegExp(
  `(?:${[
    `(?<![a-z])${anyOf(`primary foreign unique composite sort partition index lookup cache
      dict map json yaml react translation i18n shortcut arrow`)}[ _-]?key`,
    `\\b${anyOf('first second third final last next tests? checks?')} pass`,
    `[_-]${anyOf('count limit length size type name field column ttl expiry method provider')}`,
  ].join('|')})(?: is)?["']? ?[:=]? ?$`,
  'i',
);
/** A name from a program or a small number, which is all that such a name is taken to give. */
const PLAIN_VALUE =
  /^["'`(]?(?:[A-Za-z][a-z]*(?:(?:[_.-][a-z]|[A-Z])[a-z]+)*|\d{1,5})["'`),.;:?]*$/;

const SECRET_SHAPES = [
  /-----BEGIN.*/g,
  /[\w.+:%-]{1,100}@[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}/gi,
  /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/gi,
  /eyJ[\w-]{8,}(?:\.[\w-]*){0,2}/g,
  /(?<![a-z])(?:[spr]k[-_]|gh[opsur]_|github_pat_|glpat-|xox[a-z]-|hf_)[\w-]{8,}/g,
  /npm_[a-z\d]{20,}/gi,
  /(?:AKIA|ASIA|AIza)[\w-]{12,}/g,
  /[0-9a-f]{16,}/gi,
];
const LONG_WORD = /[\w+/=-]{16,}/g;

export const withoutEncodedKeys = (text: string) =>
  text.replace(LONG_WORD, (word) => (isBase64(word) ? BLANK : word));

export function withoutSecrets(text: string): string {
  let words = text.replace(LONG_WORD, (word) =>
    word.split(/[_/+=-]/).some(isToken) ? BLANK : word,
  );
  for (const pattern of NAMED_SECRETS) words = words.replace(pattern, blankValue);
  for (const pattern of SECRET_SHAPES) words = words.replace(pattern, BLANK);
  return words;
}

function blankValue(whole: string, name: string, value: string, at: number, text: string): string {
  const lead = text.slice(Math.max(0, at - 20), at) + name;
  const isHarmless = REMARK.test(value) || (OTHER_SENSE.test(lead) && PLAIN_VALUE.test(value));
  return isHarmless ? whole : name + BLANK;
}

/** Generated text flips between digits and cases far more often than names do. */
function isRandom(word: string): boolean {
  const runs = word.match(/\d+|[A-Z]?[a-z]+|[A-Z]+/g)?.length ?? 0;
  return word.length >= 16 && runs > word.length / 3;
}

const isBase64 = (word: string) =>
  /[a-z]/.test(word) && /[A-Z].*[A-Z].*[A-Z]/.test(word) && isRandom(word);
const isToken = (word: string) => isRandom(word) || word.length >= (/\d/.test(word) ? 20 : 32);
