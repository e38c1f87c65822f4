// The package that Claude Code loads the plugin from. It is a copy in the state folder, because npx
// clears its cache and an upgrade moves or replaces what npm installed. The hub that starts at login
// has a second, for the same reason.
import { cpSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isOlder, version } from '../core/version.ts';
import { makePrivateFolder, writePrivateFile } from './state-folder.ts';

const PARTS = ['dist', '.claude-plugin', 'package.json', 'LICENSE', 'README.md'];

export const copyIn = (stateDir: string) => join(stateDir, 'plugin');
export const loginCopyIn = (stateDir: string) => join(stateDir, 'autostart');
export const isInCopy = (stateDir: string, distDir = '') =>
  resolve(distDir, '..') === copyIn(stateDir);

const remove = (path: string) => rmSync(path, { recursive: true, force: true });

export function writeCopy(stateDir: string, distDir: string, copy = copyIn(stateDir)): void {
  if (resolve(distDir, '..') === copy) return;
  const draft = `${copy}.new`;
  makePrivateFolder(stateDir);
  remove(draft);
  try {
    for (const part of PARTS)
      cpSync(join(distDir, '..', part), join(draft, part), { recursive: true });
    // A session started from the desktop may have no node on its PATH.
    writeFileSync(join(draft, 'node-path'), process.execPath);
    remove(copy);
    renameSync(draft, copy);
  } finally {
    // Half a copy would hold the last of a disk's room.
    remove(draft);
  }
}

/** After an upgrade, sessions would otherwise go on starting the old hub. */
export function upgradeCopy(stateDir: string, distDir: string): void {
  for (const copy of [copyIn(stateDir), loginCopyIn(stateDir)]) {
    const manifest = join(copy, 'package.json');
    if (!existsSync(manifest)) continue;
    if (isOlder(JSON.parse(readFileSync(manifest, 'utf8')).version, version))
      writeCopy(stateDir, distDir, copy);
  }
}

export const removeCopy = (stateDir: string) => remove(copyIn(stateDir));

const listIn = (stateDir: string) => join(stateDir, 'plugin-profiles');

/** The profiles that load the copy. */
export function usersOfCopy(stateDir: string): string[] {
  const path = listIn(stateDir);
  return existsSync(path) ? readFileSync(path, 'utf8').split('\n').filter(existsSync) : [];
}

export function noteUser(stateDir: string, profileDir: string, isUser: boolean): void {
  const path = listIn(stateDir);
  const others = usersOfCopy(stateDir).filter((dir) => dir !== profileDir);
  const users = isUser ? [...others, profileDir] : others;
  if (users.length > 0) writePrivateFile(path, `${users.join('\n')}\n`);
  else remove(path);
}
