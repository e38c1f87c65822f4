import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { writePrivateFile } from './state-folder.ts';

const Options = v.record(v.string(), v.unknown());
const Address = v.object({
  pid: v.number(),
  port: v.number(),
  socket: v.optional(v.string()),
  /** What it was started with, for a restart once it can no longer be asked. */
  layers: v.optional(v.object({ flags: Options, env: Options })),
});

/** Where this state folder's hub was last seen. A killed hub leaves it behind. */
export type Address = v.InferOutput<typeof Address>;

const pathIn = (stateDir: string) => join(stateDir, 'hub.json');
const stopPathIn = (stateDir: string) => join(stateDir, 'stopped');

export function readAddress(stateDir: string): Address | undefined {
  try {
    return v.parse(Address, JSON.parse(readFileSync(pathIn(stateDir), 'utf8')));
  } catch {
    return undefined;
  }
}

export function writeAddress(stateDir: string, address: Address): void {
  writePrivateFile(pathIn(stateDir), `${JSON.stringify(address)}\n`);
  rmSync(stopPathIn(stateDir), { force: true });
}

export function removeAddress(stateDir: string): void {
  if (readAddress(stateDir)?.pid === process.pid) rmSync(pathIn(stateDir), { force: true });
}

/** Whether the user stopped the last hub, which another machine must then not undo. */
export const wasStopped = (stateDir: string) => existsSync(stopPathIn(stateDir));

export function noteStop(stateDir: string): void {
  try {
    writePrivateFile(stopPathIn(stateDir), '');
  } catch {
    // A full disk must not keep a hub running.
  }
}
