import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ago, boardOf, NOW } from '../../../../test/support/facts.js';
import * as r from '../../../../test/support/records.js';
import { firstToSee } from '../../../core/board/order.ts';
import { board as en } from '../../../text/en/board.ts';
import { asideOf, dotted, statusOf } from '../../../text/phrases.ts';
import { TranscriptTail } from '../transcript/tail.ts';

const at = ago(60_000);
const start = r.prompt(at - 1000);
const run = (command: string, is_error: boolean, content = 'Exit code 1') => [
  r.call(at, 'Bash', { command }),
  r.prompt(at, [{ type: 'tool_result', tool_use_id: 'Bash', content, is_error }]),
];
const [fails, done] = [run('npm test', true), r.reply(at, 'Done.')];
const idle = (...records: object[]) => ({ records, entry: { status: 'idle' } });

test.each([
  ['Finished · Done.', [start, done]],
  ['Asks you · Tests failed · “Fix it?”', [start, ...fails, r.reply(at, 'It fails. Fix it?')]],
  ['Finished · Build failed · Done.', [start, ...run('cd app && npm run build', true), done]],
  ['Finished · Tests failed · Done.', [start, ...fails, ...run('git status', false), done]],
  ['Finished · Done.', [start, ...fails, ...run('npm test', false), done]],
  ['Finished · Done.', [start, ...run('grep -r test .', true), done]],
  ['Finished · Done.', [start, ...run('npm test', true, 'Permission to use Bash denied'), done]],
  ['Finished · Done.', [start, ...fails, r.reply(at, 'Fix it?'), start, done]],
  ['Finished · Done.', [start, done, ...r.sidechain(r.reply(at, 'Shall I go on?'))]],
])('row %# says %s', (says, records) => {
  const [row] = boardOf([idle(...records)]).sessions;
  expect(dotted(statusOf(en, row, NOW), asideOf(en, row))).toBe(says);
});

test('a question leads Unread and the top line, and needs nobody', () => {
  const asking = idle(start, r.reply(at + 1, 'Shall I push?'));
  const { sessions } = boardOf([idle(start, r.reply(at + 9000)), asking]);
  expect(sessions[0]).toMatchObject({ id: 's1', pile: 'unread', needsAttention: false });
  expect(firstToSee(sessions.toReversed())?.id).toBe('s1');
});

test.each([
  ['in use', false, 300_000],
  ['at rest', true, 1000],
])('the tail of a file %s reaches back to a failed test', (_, isResting, length) => {
  const dir = mkdtempSync(join(tmpdir(), 'rk-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const tail = new TranscriptTail(join(dir, 'a.jsonl'));
  const later = run('cat log', false, 'x'.repeat(length));
  writeFileSync(tail.path, r.jsonl([start, ...fails, ...later, done]));
  tail.catchUp(statSync(tail.path), isResting);
  expect(tail.transcript).toMatchObject({ failedCommand: 'test', lastWord: { line: 'Done.' } });
});
