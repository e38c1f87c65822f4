import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { writeSecrets } from './secrets.ts';
import { readSmallFile } from './small-file.ts';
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
    return v.parse(Address, JSON.parse(`${readSmallFile(pathIn(stateDir))}`));
  } catch {
    return undefined;
  }
}

export function writeAddress(stateDir: string, address: Address, secrets: string[] = []): void {
  writeSecrets(stateDir, secrets);
  writePrivateFile(pathIn(stateDir), `${JSON.stringify(address)}\n`);
  rmSync(stopPathIn(stateDir), { force: true });
}

export function removeAddress(stateDir: string): void {
  try {
    if (readAddress(stateDir)?.pid !== process.pid) return;
    writeSecrets(stateDir, []);
    rmSync(pathIn(stateDir), { force: true });
  } catch {
    // In a read-only folder it stays, as a killed hub's does.
  }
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
