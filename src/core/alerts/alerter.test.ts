import { expect, test } from 'vitest';
import { NOW, sessionOf } from '../../../test/support/facts.js';
import { apiError, call, prompt, reply } from '../../../test/support/records.js';
import type { Session } from '../session/session.ts';
import { HOUR, MINUTE, SECOND } from '../thresholds.ts';
import type { Alert } from './alert.ts';
import { Alerter } from './alerter.ts';
import { Bursts } from './bursts.ts';

const DELAYS = { pushAfter: MINUTE, remindAfter: 15 * MINUTE };
const begun = [prompt(NOW - 2 * HOUR), call(NOW - 2 * HOUR, 'Bash')];
const ROWS = {
  working: sessionOf({ records: begun, entry: { status: 'busy' } }),
  waiting: sessionOf({ records: begun, entry: { status: 'waiting' } }),
  failed: sessionOf({ records: [...begun, apiError(NOW)], entry: {} }),
  done: sessionOf({ records: [...begun, reply(NOW)], entry: {} }),
} as Record<string, Session>;

/**
 * Plays one session's story, in seconds, and gives what was sent when. A step is `TIME WHAT [SINCE]`.
 * The hub runs from the first step, and after a `kill` or a `sleep` from the next.
 */
function play(story: string, delays = DELAYS): string {
  const sent: string[] = [];
  let [alerter, row, now, pause] = [new Alerter(delays, [], NOW), ROWS.working as Session, NOW, ''];
  const note = (alerts: Alert[], via = '') =>
    sent.push(...alerts.map(({ kind }) => `${(now - NOW) / SECOND} ${via}${kind}`));
  for (const step of `${story}, 90000 end`.split(', ')) {
    const [time, what = '', since = time] = step.split(' ');
    const [at, other] = [NOW + Number(time) * SECOND, NOW + Number(since) * SECOND];
    while (!pause && alerter.nextDue <= at) {
      now = Math.max(now, alerter.nextDue);
      const { reminders, pushes } = alerter.takeDue(now);
      note(reminders);
      note(pushes, 'push ');
    }
    if (pause === 'kill') alerter = new Alerter(delays, structuredClone(alerter.records), at);
    if (pause === 'sleep') alerter.slept(now, at);
    [now, pause] = [at, what === 'kill' || what === 'sleep' ? what : ''];
    const state = ROWS[what];
    if (state) row = { ...state, since: other };
    if (what === 'snooze') row = { ...row, needsAttention: false, snoozedUntil: other };
    if (what === 'wake') row = { ...row, needsAttention: true, snoozedUntil: null };
    if (what === 'read') row = { ...row, needsAttention: false, unread: false, pile: 'recent' };
    note(alerter.observe(what === 'gone' ? [] : [row], now).alerts);
  }
  return sent.join(', ');
}

const REMINDED = '910 reminder, 910 push reminder';
const WAITED = `10 needs-you, 70 push needs-you, ${REMINDED}`;

// biome-ignore format: a table
test.each([
  ['a wait that is left', '0 working, 10 waiting', WAITED],
  ['a wait that is answered', '0 working, 10 waiting, 20 working', '10 needs-you'],
  ['a row that blinks', '0 working, 10 waiting, 11 gone, 12 waiting 10', WAITED],
  ['a failure that is dated twice', '0 working, 10 failed, 11 failed, 20 read', '10 failed'],
  ['long work', '0 working, 100 done', '100 finished, 160 push finished'],
  ['long work that is read', '0 working, 100 done, 110 read, 120 done 100, 130 read', '100 finished'],
  ['short work', '0 working, 50 done', ''],
  ['a wait from just before the start', '0 waiting -1', '899 reminder, 899 push reminder'],
  ['a wait from long before the start', '0 waiting -1000', ''],
  ['a wait found in a new folder', '0 gone, 10 waiting -1000', ''],
  ['kills at every turn', '0 working, 10 waiting, 11 kill, 12 up, 80 kill, 81 up, 920 kill, 921 up', WAITED],
  ['a push that a restart made a little late', '0 working, 10 waiting, 60 kill, 75 up', `10 needs-you, 75 push needs-you, ${REMINDED}`],
  ['a hub that was down for hours', '0 working, 10 waiting, 11 kill, 9000 up', '10 needs-you'],
  ['a wait that began in the hub’s sleep', '0 working, 1 sleep, 9000 waiting 8900, 9010 working', ''],
  ['a sleep over the reminder', '0 working, 10 waiting, 11 sleep, 9000 up', '10 needs-you'],
  ['a failure on waking', '0 working, 1 sleep, 9000 failed, 9010 read', '9000 failed'],
  ['a sleep in short work', '0 working, 10 sleep, 9000 up, 9005 done', ''],
  ['a sleep in long work', '0 working, 100 sleep, 9000 up, 9005 done, 9010 read', '9005 finished'],
  ['a snooze that ends', '0 working, 10 waiting, 20 snooze 3000, 3000 wake, 3070 working', '10 needs-you, 3000 needs-you, 3060 push needs-you'],
  ['a snooze that ended in sleep', '0 working, 10 waiting, 20 snooze 3000, 21 sleep, 9000 wake', '10 needs-you'],
  ['a snooze that the user ends', '0 working, 10 waiting, 20 snooze 3000, 1000 wake', '10 needs-you'],
])('%s', (_, story, sent) => {
  expect(play(story)).toBe(sent);
});

test('a reminder of 0 is never, and none is pushed ahead of the push itself', () => {
  const story = '0 working, 10 waiting';
  expect(play(story, { ...DELAYS, remindAfter: 0 })).toBe('10 needs-you, 70 push needs-you');
  expect(play(story, { ...DELAYS, remindAfter: 30 * SECOND })).toBe(
    '10 needs-you, 40 reminder, 70 push needs-you',
  );
});

// biome-ignore format: a table
test.each<[string, number[], boolean, number[]]>([
  ['three at once', [0, 0, 0], false, [1, 1, 1]],
  ['thirty in quick succession', Array.from({ length: 30 }, (_, at) => at * 50), false, [30]],
  ['a trickle that goes unanswered', [0, 300, 600, 900, 1200, 1500, 20_000], false, [1, 1, 1, 3, 1]],
  ['the same, each answered', [0, 300, 600, 900, 1200], true, [1, 1, 1, 1, 1]],
])('the notifications for %s', (_, times, isAnswered, sizes) => {
  const sent: Alert[][] = [];
  const bursts = new Bursts((alert) => (isAnswered && sent.flat().includes(alert) ? undefined : alert));
  let due = Infinity;
  for (const [id, at] of [...times, Infinity].entries()) {
    if (due <= at) sent.push(...bursts.take(due));
    due = bursts.add([{ kind: 'needs-you', session: { id: `${id}` } as Session }], at);
  }
  expect(sent.map(({ length }) => length)).toEqual(sizes);
});
