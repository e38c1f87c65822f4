import type { Evidence, Finding, Signal } from '../../../core/session/session.ts';
import type { DesktopRecord, RegistryEntry } from '../facts.ts';
import type { ClaudeRecords } from './join.ts';
import type { Turn } from './turn.ts';

/** What each signal says, strongest first, whether or not it was the one believed. */
export function listEvidence(records: ClaudeRecords, turn: Turn, decidedBy: Signal): Evidence[] {
  const { entries, file, job, record, report } = records;
  const evidence: Evidence[] = [];
  const add = (signal: Signal, finding: Finding, at?: number) => {
    const decided = signal === decidedBy && !evidence.some((earlier) => earlier.decided);
    evidence.push({ signal, finding, at: at || null, decided });
  };

  for (const entry of entries) {
    add('registry', statusFinding(entry), entry.statusAt);
    add('process', entry.process);
  }
  if (entries.length === 0 && file?.registered) add('registry', 'no-entry');
  if (report?.connected) add('plugin', statusFinding(report), report.statusAt);
  if (job) add('job', job.status, job.updatedAt);
  if (record) add('desktop', recordFinding(record), record.activeAt);
  if (file) add('transcript', turnFinding(turn), file.transcript.lastAt);
  if (turn.subagents > 0) add('subagents', 'working', turn.activeAt);
  return evidence;
}

function statusFinding({ status }: Pick<RegistryEntry, 'status'>): Finding {
  if (status === undefined || status === 'unknown') return 'no-status';
  return status === 'busy' ? 'working' : status;
}

function recordFinding({ failure, asks, startingSince }: DesktopRecord): Finding {
  if (failure) return 'failed';
  if (asks) return 'asks';
  return startingSince === undefined ? 'no-status' : 'starting';
}

function turnFinding({ phase, blocker }: Turn): Finding {
  if (blocker && !blocker.subagent) return blocker.asks ? 'asks' : 'calling';
  return phase === 'new' ? 'empty' : phase;
}
