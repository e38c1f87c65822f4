// What the review makes of transcripts that belong together: forks, branches, copies and teammates.
import { appendFileSync, copyFileSync, utimesSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { at, historyOf, MINUTE } from '../support/history.js';
import * as r from '../support/records.js';

const turn = (minutes) => [r.prompt(at(minutes)), r.reply(at(minutes + 1))];
/** As a session writes them while it runs. A fork gets the records without the bookkeeping. */
const live = (...turns) => turns.flatMap((each) => [...each, { type: 'last-prompt' }]);

const [first, second, ofBranch] = [turn(0), turn(2), turn(10)];
const branched = r.branchedFrom('parent', [...first, ...second]);
const named = { type: 'custom-title', customTitle: 'My first prompt (Branch)' };
const FAMILY = {
  parent: [
    r.title('Till'),
    ...live(first, second),
    r.cost(2, at(-1)),
    ...live(turn(90)),
    r.cost(3, at(-1)),
  ],
  branch: [...branched, named, ...live(ofBranch, turn(12)), r.cost(2.25, at(9))],
  fork: [...first, ...second, ...live(turn(20)), r.cost(2.5, at(-1))],
  unused: [...first, ...second, r.cost(2, at(-1))],
  'fork-of-branch': [...branched, ...ofBranch, ...live(turn(11.5)), r.cost(4, at(11))],
};

test('forks and branches have what they added, in whatever order and however they arrive', async () => {
  const ids = Object.keys(FAMILY);
  const orders = fc.shuffledSubarray(ids, { minLength: ids.length });
  for (const [order, oneByOne] of fc.sample(fc.tuple(orders, fc.boolean()), {
    seed: 1,
    numRuns: 30,
  })) {
    const { home, review } = historyOf();
    for (const [index, id] of order.entries()) {
      const time = new Date(at(100 + index));
      utimesSync(home.transcript(FAMILY[id], { id }).path, time, time);
      if (oneByOne) await review();
    }
    const has = (id, prompts, costUsd) => ({
      id,
      prompts,
      costUsd,
      outputTokens: prompts * 40,
      workingMs: prompts * MINUTE,
    });
    expect((await review()).sessions, `${order} ${oneByOne}`).toMatchObject([
      has('fork', 1, 0.5),
      has('fork-of-branch', 1, 4),
      { ...has('branch', 2, 2.25), title: 'Till (Branch)' },
      has('parent', 3, 3),
    ]);
  }
});

test.each(['.sync-conflict-20260101-101010-ABCDEFG', ' (1)', '-laptop'])(
  'a copy named <id>%s adds only the records that the session’s own file lacks',
  async (suffix) => {
    const { home, review } = historyOf();
    const { id, path, append } = home.transcript([r.title('Old'), ...turn(0), r.cost(1)]);
    const copy = path.replace('.jsonl', `${suffix}.jsonl`);
    copyFileSync(path, copy);
    append(r.title('New'), ...turn(10), r.cost(2));
    await review();
    appendFileSync(copy, r.jsonl([...turn(5), r.title('Old')]));
    expect((await review()).sessions).toMatchObject([{ id, title: 'New', prompts: 3, costUsd: 2 }]);
  },
);

test('a teammate counts towards its lead, though the team’s name is used again', async () => {
  const { home, review } = historyOf();
  const teammate = (team, from) => {
    const brief = r.prompt(at(from), '<teammate-message teammate_id="team-lead">Help');
    return home.transcript([...r.ofTeammate(team, [brief, r.reply(at(from + 4))]), r.cost(0.5)]);
  };
  const lead = (from, ...more) =>
    home.transcript([r.prompt(at(from)), ...more, r.reply(at(from + 2)), r.cost(1)]);
  teammate('crew', 1);
  teammate('crew', 21);
  const orphan = teammate('gone', 60);
  await review();
  const leads = [40, 20, 0].map((from) =>
    from === 40 ? lead(from) : lead(from, r.teammateSpawned(at(from + 1), 'crew')),
  );
  teammate(`session-${leads[0].id.slice(0, 8)}`, 41);

  const together = { prompts: 1, workingMs: 5 * MINUTE, outputTokens: 80, costUsd: 1.5 };
  expect((await review()).sessions).toMatchObject([
    { id: orphan.id, prompts: 0 },
    ...leads.map(({ id }) => ({ id, ...together, isCostPartial: false })),
  ]);
});
