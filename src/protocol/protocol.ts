import type { StartRequest } from '../core/session/start.ts';
import { SECOND } from '../core/thresholds.ts';

export const HEARTBEAT_EVERY = 15 * SECOND;

export interface Hello {
  app: 'rookery';
  version: string;
  demo: boolean;
  readOnly: boolean;
  /** Set when it runs with `--allow-answers`. */
  answers?: true;
  /** Set on the second listener, which offers less. There, `answers` needs `--allow-answers=all`. */
  phone?: true;
}

/** What the second listener offers a script, in claude-inbox's shape. */
export interface PhoneOptions {
  models: readonly string[];
  efforts: readonly string[];
  permission_modes: string[];
  dirs: { path: string; label: string; defaults: Record<string, string | boolean | null> }[];
}

export type PhoneStart = Omit<StartRequest, 'permissionMode'> & { permission_mode?: string };

/** The second listener's answer to a start, in claude-inbox's shape. `id` is the job's. */
export interface PhoneStarted {
  id: string;
  name: string | null;
  cwd: string;
  url: string | null;
  note?: string;
}
