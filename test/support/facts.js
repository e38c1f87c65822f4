// Boards built in memory at a fixed instant, from records in the shapes that Claude writes.

import { parseRecord } from '../../src/agents/claude/files/desktop-record.ts';
import { ClaudeSnapshots } from '../../src/agents/claude/session/snapshots.ts';
import { fold, newTranscript } from '../../src/agents/claude/transcript/fold.ts';
import { decode } from '../../src/agents/claude/transcript/records.ts';
import { Assembler } from '../../src/core/board/board.ts';
import { Clock } from '../../src/core/clock.ts';

export const NOW = Date.parse('2026-06-10T12:00:00Z');
export const ago = (ms) => NOW - ms;

const profile = { dir: '/home/ann/.claude', name: 'default' };

export function transcriptOf(records) {
  const transcript = newTranscript();
  const decoded = records.map((record) => decode(record, true));
  fold(transcript, decoded);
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
    prChecks: new Map(
      named.flatMap(({ checks = {} }) => Object.entries(checks)).filter(([, check]) => check),
    ),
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

/** Gives a function that makes one board after another of Claude Code's facts, as a hub does. */
export function assembler() {
  const [claude, rules] = [new ClaudeSnapshots(profile.dir), new Assembler()];
  return (facts, marks, clock, all) =>
    rules.assemble({ agents: [claude.stateOf(facts, clock)], marks, all }, clock);
}

export const assemble = (...given) => assembler()(...given);

export async function boardFromAgent(agent) {
  await agent.read();
  const clock = new Clock(Date.now());
  const inputs = { agents: [agent.stateAt(clock)], marks: new Map(), all: true };
  return new Assembler().assemble(inputs, clock).board;
}

export function boardOf(sessions, { all = false, clock = new Clock(NOW) } = {}) {
  const facts = factsOf(sessions);
  return assemble(facts, facts.marks, clock, all).board;
}

export const sessionOf = (session) => boardOf([session], { all: true }).sessions[0];
