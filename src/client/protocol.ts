import { SECOND } from '../core/thresholds.ts';

export const HEARTBEAT_EVERY = 15 * SECOND;

export interface Hello {
  app: 'rookery';
  version: string;
  demo: boolean;
  readOnly: boolean;
  /** Set when it runs with `--allow-answers`. */
  answers?: true;
}

export interface Marked {
  count: number;
  /** Hand it back to take the marking back. */
  undo: string;
}
