import { chmodSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

export function stateFolderOf(
  platform: string,
  home: string,
  env: Record<string, string | undefined>,
): string {
  if (env.ROOKERY_HOME) return resolve(env.ROOKERY_HOME.replace(/^~(?=$|[\\/])/, () => home));
  if (platform === 'darwin') return join(home, 'Library', 'Application Support', 'rookery');
  if (platform === 'win32')
    return join(env.LOCALAPPDATA || join(home, 'AppData', 'Local'), 'rookery');
  return resolve(env.XDG_STATE_HOME || join(home, '.local', 'state'), 'rookery');
}

/** Fails for a folder that belongs to someone else, since only an owner may change a mode. */
export function makePrivateFolder(dir: string): void {
  mkdirSync(dirname(dir), { recursive: true });
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  chmodSync(dir, 0o700);
}

/** Whole or not at all, and for the user's eyes only. */
export function writePrivateFile(path: string, content: string | Buffer): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, content, { mode: 0o600 });
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** Throws the system's own error if the little that a hub needs can't be written there. */
export function checkRoom(dir: string): void {
  const path = join(dir, `trial.${process.pid}`);
  writePrivateFile(path, Buffer.alloc(64 * 1024));
  rmSync(path);
}

/**
 * A file's identity, which differs once the path leads elsewhere. It holds only while the file is
 * open.
 */
export function identityOf(path: string): bigint | undefined {
  try {
    return statSync(path, { bigint: true }).ino;
  } catch {
    return undefined;
  }
}
