// Forks and subagents, which repeat replies across files, for the review's token totals to get right.
import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { daysAgo, jsonl, record } from '../test/support/records.js';
import { conversation } from './conversation.js';
import { between, seeded } from './random.js';

const FAMILIES = 40;

/** Adds a project folder, which `inLargeHome` takes away again. */
export function addOffshoots({ projects }) {
  const random = seeded('offshoots');
  const write = (name, records) => {
    const path = join(projects, '-offshoots', `${name}.jsonl`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, jsonl(records));
  };
  for (let family = 0; family < FAMILIES; family += 1) {
    const [id, fork] = [randomUUID(), randomUUID()];
    const endsAt = daysAgo(between(random, 1, 60));
    const talk = (session, at) =>
      streamed(random, { id: session, cwd: '/offshoots', bytes: 60_000, endsAt: at });
    const [own, delegated] = [talk(id, endsAt), talk(id, endsAt)];
    const agent = delegated.map((each) => ({ ...each, isSidechain: true }));
    // Early versions nest a subagent's replies in its session's file. Half of these are only there.
    const nested = agent
      .filter(({ type }) => type === 'assistant')
      .map((message) => {
        const data = { type: 'agent_progress', message };
        return record('progress', Date.parse(message.timestamp), { sessionId: id, data });
      });
    write(id, [...own, ...nested]);
    if (family % 2 === 0) write(join(id, 'subagents', `agent-a${family}`), agent);
    const copied = own.map((each) => ({ ...each, sessionId: fork }));
    write(fork, [...copied, ...talk(fork, endsAt + 3_600_000)]);
  }
}

/** Every kind of token, and an output that grows from one record of a reply to the next. */
function streamed(random, about) {
  const usages = new Map();
  const records = conversation(random, about).transcript.trim().split('\n').map(JSON.parse);
  for (const { message } of records.filter(({ type }) => type === 'assistant')) {
    const amount = () => Math.round(between(random, 1, 900));
    const first = {
      ...message.usage,
      input_tokens: amount(),
      cache_creation_input_tokens: amount(),
    };
    const last = usages.get(message.id) ?? first;
    message.usage = { ...last, output_tokens: last.output_tokens + amount() };
    usages.set(message.id, message.usage);
  }
  return records;
}
