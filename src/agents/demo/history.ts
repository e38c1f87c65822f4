// The demo's past: a few months of working days. A date always has the same sessions.
import { createHash } from 'node:crypto';
import { ruleFor } from '../../core/history/allow-rules.ts';
import type { Period } from '../../core/history/calendar.ts';
import type { HistoryBatch, ObservedInterval, Occurrence } from '../../core/history/facts.ts';
import { keyOf } from '../../core/history/key.ts';
import { nameCommand } from '../../core/redact/command.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../core/thresholds.ts';
import { demo as en } from '../../text/en/demo.ts';
import { demo as ja } from '../../text/ja/demo.ts';
import { castOf } from './cast.ts';

const WORDS = { en, ja };
export type DemoLanguage = keyof typeof WORDS;

const REACHES_BACK = 120 * DAY;
/** Before this there are only transcripts, as for someone who has just begun to run a hub. */
const WATCHED_FOR = 19 * DAY;
/** The chance that a session starts, in each hour of a weekday. */
const HABITS = [0, 0, 0, 0, 0, 0, 0, 0, 2, 7, 9, 7, 2, 5, 9, 8, 7, 5, 2, 1, 2, 2, 1, 0];

// The earlier in each list, the more often.
const TOOLS = 'Read Bash Edit Grep Glob Write TodoWrite WebFetch WebSearch'.split(' ');
const SUBAGENTS = ['Explore', 'general-purpose', 'Plan', 'code-reviewer'];
const ASKED: [tool: string, command?: string][] = [
  ['Bash', 'npm test'],
  ['Edit'],
  ['Bash', 'npm run lint'],
  ['Bash', 'git push'],
  ['Bash', 'npx tsc --noEmit'],
  ['Bash', 'docker build .'],
  ['WebFetch'],
  ['Bash', 'gh pr checks'],
];

interface Dice {
  between(low: number, high: number): number;
  pick<Item>(items: Item[]): Item;
}

function diceFor(seed: string): Dice {
  let rolls = 0;
  const roll = () => (keyOf(`${++rolls} ${seed}`) % 2 ** 32) / 2 ** 32;
  return {
    between: (low, high) => Math.floor(low + roll() * (high - low)),
    pick: <Item>(items: Item[]) => items[Math.floor(roll() ** 2 * items.length)] as Item,
  };
}

export function inventHistory(language: DemoLanguage, { slots }: Period, now: number) {
  const parts = castOf(WORDS[language]);
  const sessions = slots
    .filter(({ from }) => from < now && from > now - REACHES_BACK)
    .flatMap(({ from, date, hour }) => {
      const dice = diceFor(`${from}`);
      const isWeekend = new Date(date).getUTCDay() % 6 === 0;
      // Whenever the demo is tried, today has something to show.
      const chance = from > now - 4 * HOUR ? 10 : (HABITS[hour] ?? 0) / (isWeekend ? 4 : 1);
      // In strides, so that neighbours have different titles and projects.
      const part = parts[(Math.floor(from / HOUR) * 7) % parts.length];
      if (!part || dice.between(0, 100) >= chance * 10) return [];
      const session = inventSession(dice, from, now);
      const { title: autoTitle, project } = part;
      Object.assign(session.batch, { autoTitle, project, cwd: `/demo/${project}` });
      return session;
    });
  return {
    batches: sessions.map(({ batch }) => batch),
    observed: sessions
      .flatMap(({ observed }) => observed)
      .filter(({ to }) => to > now - WATCHED_FOR),
  };
}

function inventSession({ between, pick }: Dice, hour: number, now: number) {
  const hex = createHash('sha256').update(`${hour}`).digest('hex');
  const sessionId = hex.replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');
  const batch: HistoryBatch = { sessionId, replies: [], occurrences: [], inferred: [], costs: [] };
  const observed: ObservedInterval[] = [];
  let at = hour + between(0, Math.min(HOUR, now - hour) / 2);
  let [keys, usd] = [0, 0];
  const key = () => keyOf(`${sessionId} ${++keys}`);
  const occur = (kind: Occurrence['kind'], name = '') =>
    batch.occurrences.push({ key: key(), at, kind, name });
  const spend = (
    state: ObservedInterval['state'],
    ms: number,
    about?: Partial<ObservedInterval>,
  ) => {
    const [from, to] = [at, Math.min(now, at + ms)];
    observed.push({ sessionId, state, since: from, from, to, ...about });
    if (state === 'working') batch.inferred.push({ key: key(), state, from, to });
    at = to;
  };

  for (let turns = between(2, 11); turns > 0 && at < now; turns -= 1) {
    occur('prompt');
    const calls = between(2, 20);
    for (let call = 0; call < calls; call += 1) occur('call', pick(TOOLS));
    if (between(0, 6) === 0) {
      occur('call', 'Agent');
      occur('subagent', pick(SUBAGENTS));
    }
    spend('working', calls * between(10, 40) * SECOND);
    if (between(0, 5) < 2) {
      const [tool, line] = pick(ASKED);
      const about = { tool, command: line && nameCommand(line).name, rule: ruleFor(tool, line) };
      const asked = between(0, 6) === 0 ? { kind: 'question' as const } : about;
      spend('waiting', between(3, 24) ** 2 * SECOND, { kind: 'permission', ...asked });
      spend('working', between(1, 6) * MINUTE);
    }
    batch.replies.push({
      key: key(),
      at,
      inputTokens: calls * between(20, 200),
      outputTokens: calls * between(200, 700),
      cacheCreationTokens: calls * between(1000, 4000),
      cacheReadTokens: calls * between(30_000, 120_000),
    });
    usd += (calls * between(3, 8)) / 100;
    batch.costs.push({ at, usd });
    const fails = between(0, 40) === 0;
    if (fails) occur('error');
    spend(fails ? 'error' : 'idle', between(1, 12) * MINUTE);
  }
  return { batch, observed };
}
