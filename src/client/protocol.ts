import { SECOND } from '../core/thresholds.ts';

export const HEARTBEAT_EVERY = 15 * SECOND;

export interface Hello {
  app: 'rookery';
  version: string;
  demo: boolean;
}
