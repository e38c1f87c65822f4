import { randomUUID } from 'node:crypto';
import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DAY } from '../core/thresholds.ts';
import { makePrivateFolder, writePrivateFile } from './state-folder.ts';

/** The kinds that Claude reads, by how their files start. */
const KINDS = {
  png: /^\x89PNG/,
  jpg: /^\xff\xd8\xff/,
  gif: /^GIF8/,
  webp: /^RIFF.{4}WEBP/s,
};

export function kindOfImage(bytes: Buffer): string | undefined {
  const head = bytes.toString('latin1', 0, 12);
  return Object.entries(KINDS).find(([, start]) => start.test(head))?.[0];
}

/** Claude takes an image only as a file. It copies it into the transcript, so ours needn't last. */
export function saveImage(stateDir: string, bytes: Buffer): string {
  makePrivateFolder(join(stateDir, 'images'));
  const path = join(stateDir, 'images', `${randomUUID()}.${kindOfImage(bytes)}`);
  writePrivateFile(path, bytes);
  return path;
}

export function sweepImages(stateDir: string): void {
  const dir = join(stateDir, 'images');
  if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory()) return;
  for (const path of readdirSync(dir).map((name) => join(dir, name))) {
    const stat = statSync(path, { throwIfNoEntry: false });
    if (stat?.isFile() && stat.mtimeMs < Date.now() - DAY) rmSync(path, { force: true });
  }
}
