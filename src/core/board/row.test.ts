import { describe, expect, test } from 'vitest';
import { ago, boardOf, NOW, sessionOf } from '../../../test/support/facts.js';
import * as r from '../../../test/support/records.js';
import { handOffOf, isDue } from '../session/hand-off.ts';
import { claudeWorktreeOf, nameProject } from '../session/project.ts';
import { DAY, MINUTE } from '../thresholds.ts';

describe('the title', () => {
  const own = [r.title('By Claude'), ...r.turn(NOW)];
  const renamed = [{ type: 'custom-title', customTitle: 'By the user' }, ...own];
  const desktop = { title: 'By the app' };

  test.each([
    ['Alias', { records: renamed, desktop, marks: { alias: 'Alias' } }],
    ['By the user', { records: renamed, desktop }],
    ['By the app', { records: own, desktop }],
    ['By Claude', { records: own }],
    ['shop', { records: [r.prompt(NOW, 'My secret plan')] }],
  ])('is “%s” when there is nothing stronger', (title, session) => {
    expect(sessionOf(session).title).toBe(title);
  });

  test('gets the start of the id when another is the same', () => {
    const { sessions } = boardOf(['abcd1234', 'ef015678'].map((id) => ({ id, records: own })));
    expect(sessions.map(({ title }) => title)).toEqual(['By Claude (abcd)', 'By Claude (ef01)']);
  });
});

test.each([
  ['/home/ann/notes/2026/june', ['/home/ann'], 'notes'],
  ['/home/ann/code/shop/src', ['/home/ann', '/home/ann/code'], 'shop'],
  ['/home/ann', ['/home/ann'], 'ann'],
  ['/srv/在庫 管理.v2', ['/home/ann'], '在庫 管理.v2'],
  ['c:\\users\\ann\\Shop\\src', ['C:\\Users\\Ann'], 'Shop'],
  ['\\\\nas\\team\\shop', [], 'shop'],
  ['/work/shop/.claude/worktrees/fix/src', [], 'shop'],
])('the project of %s under %j is %s', (cwd, roots, name) => {
  expect(nameProject(cwd, roots, claudeWorktreeOf(cwd)).name).toBe(name);
});

test.each([
  ['Edit', { file_path: '/home/ann/shop/till.ts' }, { activity: 'editing', subject: 'till.ts' }],
  ['Read', { file_path: 'C:\\shop\\notes.md' }, { activity: 'reading', subject: 'notes.md' }],
  ['Grep', { pattern: 'password' }, { activity: 'searching' }],
  [
    'Bash',
    { command: 'cd app && A=b npm test -- x' },
    { activity: 'testing', subject: 'npm test' },
  ],
  ['Bash', { command: 'git log -S secret' }, { activity: 'running', subject: 'git log' }],
  ['Bash', { command: 'git secret-alias' }, { activity: 'running', subject: 'git' }],
  ['Bash', { command: 'sudo /bin/rm -r x' }, { activity: 'running', subject: 'rm' }],
  [
    'WebFetch',
    { url: 'https://a:b@example.com/?k=1' },
    { activity: 'fetching', subject: 'example.com' },
  ],
  ['mcp__linear__list_issues', { team: 'x' }, { activity: 'connector', subject: 'linear' }],
  ['Novel', { words: 'private' }, { activity: 'tool', subject: 'Novel' }],
])('%s %j is doing %j', (tool, input, doing) => {
  const records = [r.prompt(ago(MINUTE)), r.call(NOW, tool, input)];
  expect(sessionOf({ records, entry: { status: 'busy' } }).doing).toEqual(doing);
});

describe('context', () => {
  test.each([
    ['claude-opus-5-6', 580_000, 1_000_000, false, null],
    ['claude-opus-5-6', 581_000, 1_000_000, false, 'notice'],
    ['claude-opus-5-6', 803_000, 1_000_000, false, 'hand-off'],
    ['claude-opus-5-6', 900_000, 1_000_000, false, 'soon'],
    ['claude-opus-5-6', 160_000, 1_000_000, true, null],
    ['claude-sonnet-4-5-20250929', 101_000, 200_000, true, 'notice'],
    ['claude-sonnet-4-20250514', 139_000, 200_000, true, 'hand-off'],
    ['claude-3-5-haiku-20241022', 156_000, 200_000, true, 'soon'],
    ['claude-sonnet-4-5[1m]', 156_000, 1_000_000, false, null],
    ['claude-sonnet-4-5', 201_000, 1_000_000, false, null],
  ])('of %s at %i tokens', (model, tokens, window, estimated, contextLevel) => {
    expect(sessionOf({ records: r.turn(NOW, { model, tokens }) })).toMatchObject({
      context: { tokens, window, estimated },
      contextLevel,
    });
  });

  test.each([
    [30_000, { tokens: 30_000 }],
    [undefined, null],
  ])('drops its old figure at a compaction that leaves %s', (left, context) => {
    const records = [...r.turn(ago(MINUTE), { tokens: 900_000 }), r.compaction(NOW, 900_000, left)];
    expect(sessionOf({ records })).toMatchObject({ context, contextLevel: null, compactedAt: NOW });
  });

  test.each([
    ['2.1.357', null],
    ['2.1.358', 'soon'],
    ['2.2.0', 'soon'],
  ])('of a large model at 350K in version %s is at the level %s', (version, contextLevel) => {
    const records = r.turn(NOW, { tokens: 350_000, version });
    expect(sessionOf({ records })).toMatchObject({ context: { window: 1_000_000 }, contextLevel });
  });

  test('is hidden, with a notice, when replies no longer carry token counts', () => {
    const changed = { records: r.turn(NOW, { message: { usage: undefined } }) };
    const board = boardOf([changed, changed, changed, { records: r.turn(NOW) }]);
    expect(board.notices).toEqual([{ code: 'context-unreadable', count: 3 }]);
    expect(board.sessions.map(({ context }) => context)).toEqual([null, null, null, null]);
  });
});

describe('a full session', () => {
  const full = (at = ago(MINUTE)) => r.turn(at, { tokens: 850_000 });
  test.each([
    ['own-brief', true, { records: full(), entry: {} }],
    ['own-brief', false, { records: full() }],
    ['own-brief', false, { records: full(ago(2 * DAY)), entry: {} }],
    ['working', false, { records: full(), entry: { status: 'busy' } }],
    ['waiting', false, { records: full(), entry: { status: 'waiting' } }],
    ['limit', false, { records: [...full(), r.apiError(NOW, 'Usage limit reached')], entry: {} }],
    ['new-session', false, { records: [...full(), r.apiError(NOW)], entry: {} }],
  ])('hands off by %s, suggested: %s', (way, due, facts) => {
    const session = sessionOf(facts);
    expect([handOffOf(session), isDue(session, NOW)]).toEqual([way, due]);
  });
});

test('a pull request is listed once, and only with a web address', () => {
  const script = { ...r.prLink(8), prUrl: 'javascript:alert(1)' };
  const { prs } = sessionOf({ records: [r.prLink(7), script, ...r.turn(NOW), r.prLink(7)] });
  expect(prs).toEqual([{ url: r.prLink(7).prUrl, number: 7, state: 'unknown' }]);
});
