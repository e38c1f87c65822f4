import { latest } from '../../../core/clock.ts';
import type { Where } from '../../../core/session/session.ts';
import { SAME_MOMENT } from '../../../core/thresholds.ts';
import type { DesktopRecord, Facts, Job, RegistryEntry, Report, TranscriptFile } from '../facts.ts';

/** Everything that the sources say about one session. */
export interface ClaudeRecords {
  id: string;
  where: Where;
  /** The one that speaks for the session comes first. */
  entries: RegistryEntry[];
  file?: TranscriptFile;
  job?: Job;
  record?: DesktopRecord;
  report?: Report;
  /** The transcripts of its team's members that run in panes of their own. */
  teammates?: TranscriptFile[];
  /** The transcripts that its process had before a `/clear`, whose schedules still run. */
  earlierFiles?: TranscriptFile[];
  /** The title of the session that `/branch` made it from. */
  parentTitle?: string;
}

export function joinFacts(facts: Facts): ClaudeRecords[] {
  const recordsById = new Map<string, ClaudeRecords>();
  const owners = new Map<string, string>();
  const recordsOf = (sessionId: string): ClaudeRecords => {
    const id = owners.get(sessionId) ?? sessionId;
    const records = recordsById.get(id) ?? { id, where: 'terminal', entries: [] };
    recordsById.set(id, records);
    return records;
  };

  // Oldest first, so that of one record under two accounts the newest stays.
  const desktopRecords = facts.records.toSorted((a, b) => latest(a.activeAt) - latest(b.activeAt));
  for (const record of desktopRecords) {
    recordsOf(record.id).record = record;
    for (const sessionId of record.sessionIds.slice(1)) owners.set(sessionId, record.id);
  }
  // A fork lists its parent's transcript among its earlier ones, but the parent still owns it.
  for (const { id, sessionIds } of desktopRecords) if (sessionIds[0]) owners.set(sessionIds[0], id);

  const entries = followClears(facts.entries, facts.transcripts);
  for (const { sessionId, desktopId, entrypoint } of entries) {
    // A `claude -p` that a desktop session runs may inherit the id of its host.
    if (desktopId && !entrypoint?.startsWith('sdk')) owners.set(sessionId, desktopId);
  }
  for (const entry of entries) recordsOf(entry.sessionId).entries.push(entry);

  for (const job of facts.jobs.toSorted((a, b) => a.updatedAt - b.updatedAt)) {
    const running = entries.find((entry) => entry.jobId === job.id && entry.process === 'alive');
    recordsOf(running?.sessionId ?? job.sessionId).job = job;
  }
  for (const file of facts.transcripts) {
    const lead = !recordsById.has(file.id) && leadOf(file, facts.transcripts);
    const records = recordsOf(lead ? lead.id : file.id);
    if (lead) {
      records.teammates = [...(records.teammates ?? []), file];
      continue;
    }
    const { file: other, record } = records;
    if (record && record.sessionIds.indexOf(file.id) > 0) continue;
    if (!other || outranks(file, other)) records.file = file;
  }

  for (const report of (facts.reports ?? []).toSorted(mostTellingLast)) {
    const records = recordsById.get(owners.get(report.sessionId) ?? report.sessionId);
    if (records && !isOutdated(report, records)) records.report = report;
  }

  for (const records of recordsById.values()) {
    records.entries.sort((a, b) => urgency(b) - urgency(a) || b.statusAt - a.statusAt);
    records.where = whereOf(records);
    const earlierIds = records.entries[0]?.earlierIds;
    records.earlierFiles = earlierIds?.flatMap((id) => recordsById.get(id)?.file ?? []);
    const { branchSuffix, forkedFrom = '' } = records.file?.transcript ?? {};
    const parent = branchSuffix ? recordsById.get(forkedFrom)?.file?.transcript : undefined;
    if (parent) records.parentTitle = parent.userTitle ?? parent.autoTitle;
  }
  return [...recordsById.values()];
}

/** Of two files with one id, Claude Code resumes the one under its own name, not a sync tool's copy. */
function outranks(file: TranscriptFile, other: TranscriptFile): boolean {
  const isCopy = ({ id, path }: TranscriptFile) => !path.endsWith(`${id}.jsonl`);
  if (isCopy(file) !== isCopy(other)) return isCopy(other);
  return file.transcript.lastAt > other.transcript.lastAt;
}

/** A team is named after its lead's id, which a `/clear` may have changed since. */
function leadOf({ transcript: { team, teammate } }: TranscriptFile, files: TranscriptFile[]) {
  if (!teammate) return undefined;
  const leads = ({ id, transcript }: TranscriptFile) =>
    !transcript.teammate && (transcript.team === team || team === `session-${id.slice(0, 8)}`);
  return files.filter(leads).sort((a, b) => b.transcript.lastAt - a.transcript.lastAt)[0];
}

function urgency({ process, status }: RegistryEntry): number {
  if (process !== 'alive') return process === 'unchecked' ? 1 : 0;
  return 2 + ['idle', 'shell', 'busy', 'waiting'].indexOf(status ?? '') + 1;
}

function mostTellingLast(a: Report, b: Report): number {
  const rank = ({ connected, status }: Report) =>
    connected ? 1 + ['idle', 'busy', 'waiting'].indexOf(status) : 0;
  return rank(a) - rank(b) || a.statusAt - b.statusAt;
}

/** Whether the session has written records since its plugin hung up. */
const isOutdated = ({ connected, at }: Report, { file }: ClaudeRecords) =>
  !connected && latest(file?.transcript.main.at) > at;

function whereOf({ entries: [entry], file, job, record }: ClaudeRecords): Where {
  if (record) return 'desktop';
  const running = entry?.process === 'alive';
  if (running ? entry.background || entry.isWorker : (job ?? file?.transcript.background))
    return 'background';
  const entrypoint = entry?.entrypoint ?? file?.transcript.entrypoint ?? '';
  if (entrypoint.startsWith('claude-desktop')) return 'desktop';
  if (entrypoint === 'claude-vscode') return 'vscode';
  return /^(sdk|mcp$|claude-code-github-action$)/.test(entrypoint) ? 'automated' : 'terminal';
}

/**
 * Some versions leave the old session id in the registry after `/clear`. Such an entry's status
 * keeps time with a cleared transcript that nobody claims, while its own has stopped.
 */
function followClears(entries: RegistryEntry[], files: TranscriptFile[]): RegistryEntry[] {
  const claimed = new Set(entries.map((entry) => entry.sessionId));
  const cleared = files.filter(({ id, transcript }) => transcript.clearedAt && !claimed.has(id));
  if (cleared.length === 0) return entries;
  return entries.map((entry) => {
    if (entry.process !== 'alive' || entry.sessionSince) return entry;
    const ownLastAt = files.find(({ id }) => id === entry.sessionId)?.transcript.lastAt;
    const successor = cleared.find(({ id, cwd, transcript: { clearedAt = 0, lastAt, main } }) => {
      const isAfterOwn = clearedAt > latest(entry.startedAt, ownLastAt);
      const fits = cwd === entry.cwd && isAfterOwn && entry.statusAt >= clearedAt;
      const inStep =
        entry.status === 'busy' || entry.status === 'waiting'
          ? main.phase === 'working'
          : Math.abs(entry.statusAt - lastAt) < SAME_MOMENT;
      return fits && inStep && !claimed.has(id);
    });
    if (!successor) return entry;
    claimed.add(successor.id);
    return { ...entry, sessionId: successor.id };
  });
}
