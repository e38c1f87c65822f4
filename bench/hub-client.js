import { EventEmitter, on } from 'node:events';
import { createParser } from 'eventsource-parser';

const GIVE_UP_AFTER = 10_000;

/** The hub holds each answer back for a while, so this doesn't spin. */
export async function untilIndexed(hub) {
  while ((await (await hub.call('/api/review?days=1')).json()).indexing);
}

/**
 * Follows `/api/events`, and settles after the snapshot. Gives a function that makes a change to a
 * session, and settles once the stream has shown it.
 */
export async function follow(hub) {
  const rows = new EventEmitter().setMaxListeners(0);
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
  return async (session, change) => {
    const isShownBy = change(session);
    const arriving = on(rows, session.id, { signal: AbortSignal.timeout(GIVE_UP_AFTER) });
    for await (const [row] of arriving) if (isShownBy(row)) break;
  };
}

/** Searches until the first event of this type, and ends the search there. */
export async function untilFound(hub, query, type) {
  const { body } = await hub.post('/api/search', { query, limit: 30 });
  for await (const text of body.pipeThrough(new TextDecoderStream())) {
    if (text.includes(`event: ${type}\n`)) return;
  }
  throw new Error(`The search for ${query} gave no ${type}.`);
}
