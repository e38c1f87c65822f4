import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';

/**
 * The folder that relative paths start from. If it has been deleted, as a worktree is, this also moves
 * the process to the home folder: there Node can start no thread, and many programs refuse to run.
 */
export function workingFolder(): string {
  try {
    return process.cwd();
  } catch {
    process.chdir(homedir());
    // Never the home folder, where a relative path would quietly mean something else.
    const { PWD = '' } = process.env;
    return isAbsolute(PWD) ? PWD : join(homedir(), '(deleted folder)');
  }
}
