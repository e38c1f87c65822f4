import { latest } from './clock.ts';
import type { DesktopRecord, Entry, Facts, Job, Report, TranscriptFile } from './facts.ts';
import type { Where } from './session.ts';
import { SAME_MOMENT } from './thresholds.ts';

/** Everything that the sources say about one session. */
export interface Dossier {
  id: string;
  where: Where;
  /** The one that speaks for the session comes first. */
  entries: Entry[];
  file?: TranscriptFile;
  job?: Job;
  record?: DesktopRecord;
  report?: Report;
}

export function joinFacts(facts: Facts): Dossier[] {
  const dossiers = new Map<string, Dossier>();
  const owners = new Map<string, string>();
  const dossierOf = (sessionId: string): Dossier => {
    const id = owners.get(sessionId) ?? sessionId;
    const dossier = dossiers.get(id) ?? { id, where: 'terminal', entries: [] };
    dossiers.set(id, dossier);
    return dossier;
  };

  // Oldest first, so that of one record under two accounts the newest stays.
  const records = facts.records.toSorted((a, b) => latest(a.activeAt) - latest(b.activeAt));
  for (const record of records) {
    dossierOf(record.id).record = record;
    for (const sessionId of record.sessionIds.slice(1)) owners.set(sessionId, record.id);
  }
  // A fork lists its parent's transcript among its earlier ones, but the parent still owns it.
  for (const { id, sessionIds } of records) if (sessionIds[0]) owners.set(sessionIds[0], id);

  const entries = followClears(facts.entries, facts.transcripts);
  for (const { sessionId, desktopId, entrypoint } of entries) {
    // A `claude -p` that a desktop session runs may inherit the id of its host.
    if (desktopId && !entrypoint?.startsWith('sdk')) owners.set(sessionId, desktopId);
  }
  for (const entry of entries) dossierOf(entry.sessionId).entries.push(entry);

  for (const job of facts.jobs.toSorted((a, b) => a.updatedAt - b.updatedAt)) {
    const running = entries.find((entry) => entry.jobId === job.id && entry.process === 'alive');
    dossierOf(running?.sessionId ?? job.sessionId).job = job;
  }
  for (const file of facts.transcripts) {
    const dossier = dossierOf(file.id);
    const { file: other, record } = dossier;
    if (record && record.sessionIds.indexOf(file.id) > 0) continue;
    if (!other || file.transcript.lastAt > other.transcript.lastAt) dossier.file = file;
  }

  for (const report of (facts.reports ?? []).toSorted(mostTellingLast)) {
    const dossier = dossiers.get(owners.get(report.sessionId) ?? report.sessionId);
    if (dossier && !isOutdated(report, dossier)) dossier.report = report;
  }

  for (const dossier of dossiers.values()) {
    dossier.entries.sort((a, b) => urgency(b) - urgency(a) || b.statusAt - a.statusAt);
    dossier.where = whereOf(dossier);
  }
  return [...dossiers.values()];
}

function urgency({ process, status }: Entry): number {
  if (process !== 'alive') return process === 'unchecked' ? 1 : 0;
  return 2 + ['idle', 'shell', 'busy', 'waiting'].indexOf(status ?? '') + 1;
}

function mostTellingLast(a: Report, b: Report): number {
  const rank = ({ connected, status }: Report) =>
    connected ? 1 + ['idle', 'busy', 'waiting'].indexOf(status) : 0;
  return rank(a) - rank(b) || a.statusAt - b.statusAt;
}

/** The session has gone on without the plugin. */
const isOutdated = ({ connected, at }: Report, { file }: Dossier) =>
  !connected && latest(file?.transcript.main.at) > at;

function whereOf({ entries: [entry], file, job, record }: Dossier): Where {
  if (record) return 'desktop';
  const running = entry?.process === 'alive';
  if (running ? entry.background || entry.isWorker : job) return 'background';
  const entrypoint = entry?.entrypoint ?? file?.transcript.entrypoint ?? '';
  if (entrypoint.startsWith('claude-desktop')) return 'desktop';
  if (entrypoint === 'claude-vscode') return 'vscode';
  return /^(sdk|mcp$|claude-code-github-action$)/.test(entrypoint) ? 'automated' : 'terminal';
}

/**
 * Some versions leave the old session id in the registry after `/clear`. Such an entry's status
 * keeps time with a cleared transcript that nobody claims, while its own has stopped.
 */
function followClears(entries: Entry[], files: TranscriptFile[]): Entry[] {
  const claimed = new Set(entries.map((entry) => entry.sessionId));
  const cleared = files.filter(({ id, transcript }) => transcript.clearedAt && !claimed.has(id));
  if (cleared.length === 0) return entries;
  return entries.map((entry) => {
    if (entry.process !== 'alive' || entry.sessionSince) return entry;
    const ownLastAt = files.find(({ id }) => id === entry.sessionId)?.transcript.lastAt;
    const successor = cleared.find(({ id, cwd, transcript: { clearedAt = 0, lastAt, main } }) => {
      const fits = cwd === entry.cwd && clearedAt > latest(entry.startedAt, ownLastAt);
      const inStep =
        entry.status === 'busy' || entry.status === 'waiting'
          ? main.phase === 'working' && entry.statusAt >= clearedAt
          : Math.abs(entry.statusAt - lastAt) < SAME_MOMENT;
      return fits && inStep && !claimed.has(id);
    });
    if (!successor) return entry;
    claimed.add(successor.id);
    return { ...entry, sessionId: successor.id };
  });
}
