// What Rookery is told rather than reads: by the plugin, by another machine's hub and by gh.
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { ReportBody, Reports } from '../../src/agents/claude/plugin/reports.ts';
import { Demo } from '../../src/agents/demo/demo.ts';
import { Clock } from '../../src/core/clock.ts';
import { checked, pullRequest } from '../../src/core/session/pull-requests.ts';
import { Refused, replySchemas } from '../../src/protocol/replies.ts';
import { Rows } from '../../src/remote/rows.ts';
import { askGh } from '../../src/system/gh.ts';
import { assemble, boardFromAgent, factsOf, sessionOf } from '../support/facts.js';
import { Home } from '../support/home.js';
import { FUZZING, jsonOf, leavesOf, mutantOf, parsed, runs, tearing } from '../support/mutants.js';
import { QUESTIONS } from '../support/plugin.js';
import * as r from '../support/records.js';
import { expectSound } from '../support/sound-board.js';
import { reportsOf } from './models.js';

const boardWith = (sessions) => ({ version: 1, sessions, notices: [], usage: [] });
const boardFrom = (facts) => assemble(facts, new Map(), new Clock(Date.now()), true).board;
const textsIn = (value) =>
  leavesOf(value).flatMap(([, leaf]) => (typeof leaf === 'string' ? leaf : []));

describe('with anything wrong in', FUZZING, () => {
  test('a plugin’s report, it is refused or the board keeps its shape', async () => {
    const home = new Home();
    home.write('.claude/settings.json', {});
    const where = { home: home.dir, claudeDirs: [], appDirs: [], roots: [] };
    const profiles = [{ dir: home.path('.claude'), name: 'default' }];
    const records = r.turn(r.minutesAgo(9));
    // With no entry the plugin decides the state, and with one it adds to it.
    const scenes = fc.constantFrom({ records, copied: true }, { records, entry: {} });
    let heard = 0;
    const property = fc.asyncProperty(mutantOf(...reportsOf('s0')), scenes, async (sent, scene) => {
      const { success, output } = v.safeParse(ReportBody, parsed(sent));
      if (!success) return;
      heard += 1;
      const source = { read: async () => ({ ...factsOf([scene]), profiles }) };
      const reports = new Reports(source, where, () => []);
      reports.hear('link', output);
      expectSound(boardFrom(await reports.read()));
    });
    await fc.assert(property, runs(400));
    expect(heard).toBeGreaterThan(200);
  });

  test('another machine’s rows, what is kept is safe to show and to link to', async () => {
    const real = parsed((await boardFromAgent(new Demo('en'))).sessions);
    const shifts = fc.constantFrom(0, 1e13, -1e13);
    let kept = 0;
    const property = fc.property(
      mutantOf(...real),
      shifts,
      fc.boolean(),
      (row, shift, isChange) => {
        const [sent, origin] = [parsed([row]), { host: 'devbox', shift, joinedAt: 1 }];
        const rows = new Rows(origin, { version: 1, sessions: isChange ? [] : sent });
        if (isChange) rows.apply({ changed: sent, removed: sent });
        expectSound(boardWith(rows.all));
        for (const { id, remoteUrl, linkedPr, prs, ...rest } of rows.all) {
          kept += 1;
          expect(id).toMatch(/^\w[\w.-]*@devbox$/);
          for (const url of textsIn([remoteUrl, linkedPr, prs.map((pr) => pr.url)]))
            expect(url).toMatch(/^https:\/\/[\w./:~-]+$/);
          expect(textsIn(rest).join()).not.toMatch(/[\p{Cc}\u202e]/u);
        }
      },
    );
    fc.assert(property, runs(400));
    expect(kept).toBeGreaterThan(200);
  });

  const place = { app: 'tmux', tmux: 'a:1', tty: 'pts/1' };
  const fields = [{ name: 'command', text: 'make' }];
  const said = {
    kind: 'call',
    position: 0,
    from: 'claude',
    at: 1,
    tool: 'Bash',
    text: 'make',
    callId: 'one',
    input: 'x',
    output: 'y',
    subagent: 'Plan',
    subagentId: 'a1',
  };
  const replies = { ...replySchemas({ host: 'devbox', shift: 0, joinedAt: 1 }), Refused };
  const REPLIES = {
    Board: [{ ...boardWith([]), folders: [{ kind: 'jobs', path: '/jobs', found: true }] }],
    Peer: [{ id: 'hub', now: 1, phones: true }],
    Marked: [{ count: 1, undo: 'x' }],
    Done: [{}],
    Session: [sessionOf({ records: r.turn(Date.now()) })],
    Sent: [{ queued: true }],
    Queue: [{ messages: [{ id: 'one', text: 'Go on' }] }],
    SessionDiff: [
      { branch: 'vat', files: [{ path: 'a', hunks: [{ heading: 'f', lines: ['+a'] }] }] },
    ],
    Started: [{ jobId: '0123abcd', id: 'one' }],
    Refused: [{ error: 'no-folder', detail: 'shop', field: 'cwd' }],
    Peeked: [{ messages: [{ from: 'claude', at: 1, tool: 'Bash', text: 'make' }] }],
    Page: [{ messages: [{ ...said, edits: [{ before: 'a', after: 'b' }] }], later: '0-1' }],
    Opened: [{ outcome: 'directions', detour: 'detached', place, command: 'tmux attach -t %1' }],
    Request: [
      { id: 'one', kind: 'permission', tool: 'Bash', subagent: false, fields },
      { id: 'one', kind: 'question', questions: QUESTIONS.slice(0, 1) },
      { id: 'one', kind: 'plan', plan: 'First this' },
    ],
  };
  test.each(Object.entries(replies))('its reply %s, no escape code is let in', (name, schema) => {
    for (const sound of REPLIES[name]) v.parse(schema, sound);
    const property = fc.property(mutantOf(...REPLIES[name]), (sent) => {
      const { success, output } = v.safeParse(schema, parsed(sent), { abortEarly: true });
      // These two are compared with known words, and never shown.
      const { outcome, detour, ...shown } = success ? output : {};
      expect(
        textsIn(shown)
          .join()
          .replace(/[\n\t]/g, ''),
      ).not.toMatch(/[\p{Cc}\u202e]/u);
    });
    fc.assert(property, runs(100));
  });

  test('a pull request’s address or gh’s output, there is an answer that fits a row', async () => {
    const row = sessionOf({ records: r.turn(Date.now()) });
    const hosts = fc.constantFrom('github.com', '999.1.1.1', 'xn--a', '.', '0x');
    const view = mutantOf({ state: 'MERGED', closedAt: '2026-06-10T12:00:00Z' });
    const codes = fc.constantFrom(0, 1, 4, 'ETIMEDOUT');
    const property = fc.asyncProperty(
      hosts,
      view,
      tearing,
      codes,
      async (host, said, tear, code) => {
        const [pr] = pullRequest(`https://${host}/a/b/pull/1`);
        const text = tear(jsonOf(said));
        const answer = await askGh(pr.url, async () => ({ stdout: text, stderr: text, code }));
        if (typeof answer === 'string') expect(answer).toBeOneOf(['unknown', 'unavailable']);
        else expectSound(boardWith([{ ...row, prs: [checked(pr, answer)] }]));
      },
    );
    await fc.assert(property, runs(200));
  });
});
