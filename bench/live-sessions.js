// Sessions with a process each, and the changes that they make to Claude's files. A change returns
// the test for a row that shows it, so that no other event is taken for it.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { call, prompt, result } from '../test/support/records.js';
import { untilQuiet } from './usage.js';

export async function startSessions(home, count, status = 'busy') {
  const sessions = Array.from({ length: count }, () => {
    const transcript = home.transcript([prompt(Date.now())]);
    const entry = home.register(transcript.id);
    entry.update({ status, promptedAt: Date.now(), procStart: startOf(entry.pid) });
    return { ...transcript, home, entry, tokens: 30_000, waits: false };
  });
  // So many starts of Node would otherwise be what is measured.
  if (process.platform === 'linux') await untilQuiet(sessions.at(-1).entry.pid);
  return sessions;
}

/** As Claude Code records it, so that the hub has the same checking to do. */
function startOf(pid) {
  const path = `/proc/${pid}/stat`;
  return existsSync(path) ? readFileSync(path, 'utf8').split(') ')[1].split(' ')[19] : undefined;
}

export function appendCall(session) {
  session.tokens += 1;
  const { tokens } = session;
  const callId = `call-${session.id}-${tokens}`;
  const read = call(Date.now(), 'Read', { file_path: 'till.ts' }, { tokens, callId });
  session.append(read, result(Date.now(), callId));
  return (row) => row.context?.tokens === tokens;
}

export function changeStatus(session) {
  session.waits = !session.waits;
  const { waits, entry } = session;
  entry.update(waits ? { status: 'waiting', waitingFor: 'permission prompt' } : { status: 'busy' });
  return (row) => row.state === (waits ? 'waiting' : 'working');
}

/** A new conversation in the same process, as after `/clear`. The old transcript is cleaned up. */
export function startOver(session) {
  rmSync(session.path);
  Object.assign(session, session.home.transcript([prompt(Date.now())]), { waits: false });
  session.entry.update({ sessionId: session.id, sessionSince: Date.now(), status: 'busy' });
  return (row) => row.live;
}
