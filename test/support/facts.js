// Boards built in memory at a fixed instant, from records in the shapes that Claude writes.
import { assemble } from '../../src/core/board.ts';
import { Clock } from '../../src/core/clock.ts';
import { parseRecord } from '../../src/sources/desktop-record.ts';
import { fold, newTranscript } from '../../src/sources/transcript/fold.ts';
import { eventOf } from '../../src/sources/transcript/records.ts';

export const NOW = Date.parse('2026-06-10T12:00:00Z');
export const ago = (ms) => NOW - ms;

const profile = { dir: '/home/ann/.claude', name: 'default' };

export function transcriptOf(records) {
  const transcript = newTranscript();
  for (const record of records) fold(transcript, eventOf(record));
  return transcript;
}

/**
 * Each session names what the sources hold of it: `records` and `subagents` (transcripts), `entry`
 * or `entries`, `job`, `desktop`, `report`, `marks` and pull requests' `checks`.
 * A `copied` one is in a folder with no registry.
 */
export function factsOf(sessions) {
  const named = sessions.map((session, index) => ({ id: `s${index}`, ...session }));
  const each = (key, make) => named.filter((session) => session[key]).flatMap(make);
  return {
    profiles: [profile],
    folders: [],
    entries: named.flatMap(({ id, entry, entries = entry ? [entry] : [] }) =>
      entries.map((fields) => entryOf(id, fields)),
    ),
    transcripts: each('records', fileOf),
    jobs: each('job', ({ id, job }) => ({
      ...{ profile, id: `job-${id}`, sessionId: id, status: 'idle', updatedAt: NOW, prs: [] },
      ...job,
    })),
    records: each('desktop', ({ id, desktop }) =>
      parseRecord({ cliSessionId: id, cwd: '/work/shop', ...desktop }, `local_${id}`, NOW),
    ),
    reports: each('report', ({ id, report }) => ({
      ...{ sessionId: id, connected: true, at: NOW, status: 'idle', statusAt: NOW },
      ...{ calls: [], subagents: 0, offers: [] },
      ...report,
    })),
    projects: new Map(),
    usage: [],
    compactWindows: new Map(),
    prChecks: new Map(named.flatMap(({ checks = {} }) => Object.entries(checks))),
    unreadableFiles: 0,
    skippedLines: 0,
    unknownRecords: 0,
    unwatchedFolders: 0,
    marks: new Map(
      each('marks', ({ id, desktop, marks }) => [[desktop ? `local_${id}` : id, marks]]),
    ),
  };
}

const entryOf = (sessionId, fields) => ({
  profile,
  pid: 100,
  process: 'alive',
  sessionId,
  cwd: '/work/shop',
  background: false,
  startedAt: 1,
  status: 'idle',
  statusAt: NOW,
  ...fields,
});

function fileOf({ id, records, subagents = [], copied = false }) {
  const transcript = transcriptOf(records);
  return {
    id,
    profile,
    path: `${id}.jsonl`,
    registered: !copied,
    cwd: transcript.cwd,
    transcript,
    subagents: subagents.map((theirs) => transcriptOf(theirs).main),
  };
}

export function boardOf(sessions, { all = false, clock = new Clock(NOW) } = {}) {
  const facts = factsOf(sessions);
  return assemble(facts, facts.marks, clock, all).board;
}

export const sessionOf = (session) => boardOf([session], { all: true }).sessions[0];
