import { appendFileSync } from 'node:fs';
import { join } from 'node:path';

/** One line of JSON, on the disk by the time this returns. It throws if that can't be done. */
export function logReaping(stateDir: string, entry: object): void {
  const line = `${JSON.stringify({ at: new Date().toISOString(), ...entry })}\n`;
  appendFileSync(join(stateDir, 'reaped.log'), line, { mode: 0o600, flush: true });
}
