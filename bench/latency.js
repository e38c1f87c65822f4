// How long a change to one of Claude's files takes to reach a client of `/api/events`.
import { EventEmitter, on } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { createParser } from 'eventsource-parser';
import { call, prompt, result } from '../test/support/records.js';
import { median, percentile } from './percentile.js';
import { between, seeded } from './random.js';

const LIVE_SESSIONS = 10;
const CHANGES = 200;
const GIVE_UP_AFTER = 10_000;

export async function measure(home) {
  const sessions = startSessions(home);
  const hub = await home.hub();
  await untilIndexed(hub);
  const times = await timeChanges(hub, sessions, (count) => count < CHANGES);
  return [latencyFigure('file change to SSE client, p95', times)];
}

export const startSessions = (home) =>
  Array.from({ length: LIVE_SESSIONS }, () => startSession(home));

/** The hub holds each answer back for a while, so this doesn't spin. */
export async function untilIndexed(hub) {
  while ((await (await hub.call('/api/review?days=1')).json()).indexing);
}

export async function timeChanges(hub, sessions, goesOn) {
  const rows = await follow(hub);
  const random = seeded('latency');
  const times = [];
  for (let index = 0; goesOn(index); index += 1) {
    // Uneven pauses, so that changes don't fall in step with one of the hub's timers.
    await sleep(between(random, 0, 100));
    const session = sessions[index % sessions.length];
    const change = Math.floor(index / sessions.length) % 2 ? changeStatus : appendCall;
    const arriving = on(rows, session.id, { signal: AbortSignal.timeout(GIVE_UP_AFTER) });
    const start = performance.now();
    const isShownBy = change(session, index);
    for await (const [row] of arriving) if (isShownBy(row)) break;
    times.push(performance.now() - start);
  }
  return times;
}

export function latencyFigure(name, times) {
  const [middle, worst] = [median(times), Math.max(...times)].map(Math.round);
  const note = `${times.length} changes, median ${middle}, worst ${worst}`;
  const value = percentile(times, 95);
  return { name, value, unit: 'ms', atMost: 100, note };
}

function startSession(home) {
  const transcript = home.transcript([prompt(Date.now())]);
  const entry = home.register(transcript.id, { status: 'busy', promptedAt: Date.now() });
  return { ...transcript, entry, waits: false };
}

// Each change returns the test for a row that shows it, so that no other event is taken for it.

function appendCall(session, index) {
  const [tokens, callId] = [30_000 + index, `call-${index}`];
  const read = call(Date.now(), 'Read', { file_path: 'till.ts' }, { tokens, callId });
  session.append(read, result(Date.now(), callId));
  return (row) => row.context?.tokens === tokens;
}

function changeStatus(session) {
  session.waits = !session.waits;
  const { waits, entry } = session;
  entry.update(waits ? { status: 'waiting', waitingFor: 'permission prompt' } : { status: 'busy' });
  return (row) => row.state === (waits ? 'waiting' : 'working');
}

/** Settles after the snapshot. From then on it emits each changed row under its id. */
async function follow(hub) {
  const rows = new EventEmitter();
  const { body } = await hub.call('/api/events');
  await new Promise((resolve, reject) => {
    const parser = createParser({
      onEvent({ event, data }) {
        if (event === 'snapshot') resolve();
        if (event === 'change') for (const row of JSON.parse(data).changed) rows.emit(row.id, row);
      },
    });
    const sink = new WritableStream({ write: (text) => parser.feed(text) });
    body.pipeThrough(new TextDecoderStream()).pipeTo(sink).catch(reject);
  });
  return rows;
}
