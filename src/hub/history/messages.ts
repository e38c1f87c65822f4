// What the hub and its history process say to each other.
import type { Query } from '../../core/history/calendar.ts';
import type { Observations } from '../../core/history/facts.ts';
import type { Unusable } from '../../store/database.ts';
import type { HistorySetup } from './service.ts';

export type Format = 'json' | 'csv';

export type HistoryTask =
  | { kind: 'record'; observations: Observations }
  | { kind: 'catch-up' }
  | { kind: 'review'; query: Query; format: Format };

export interface Outcome {
  /** A review comes as text, so that a large one costs the hub only a copy. */
  text?: string;
  fault?: { why: Unusable['why']; cause: string };
}

export interface HistoryRequest {
  id: number;
  task: HistoryTask;
  setup: HistorySetup;
}

export interface HistoryResponse {
  id: number;
  outcome: Outcome;
}
