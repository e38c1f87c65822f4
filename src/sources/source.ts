import type { Worker } from 'node:worker_threads';
import type { Facts } from '../core/facts.ts';

/** Where the board's facts come from: the disk, or the demo. */
export interface Source {
  /** The facts as of now. The first call reads everything, later ones only what has changed. */
  read(wanted?: Wanted): Promise<Facts>;
  /** Starts noticing changes. Call it before the first `read`, so that none is missed. */
  watch(onChange: () => void): void;
  /**
   * Looks for what no event announces. True if there may be news. A `brief` look is for killed
   * processes and lost events alone, and not for new folders or settings.
   */
  poll(brief?: boolean): Promise<boolean>;
  close(): void;
}

export interface Wanted {
  /** Sessions to read however old they are. */
  ids?: Iterable<string>;
  all?: boolean;
  /** Look at every file again, without waiting for its event. */
  afresh?: boolean;
  /** For a first and only reading: a thread that takes a share of it. */
  helper?: Worker;
}
