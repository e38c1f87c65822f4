import { appendFileSync, chmodSync, mkdirSync, realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { Problem } from '../cli/problem.ts';
import { writePrivateFile } from '../store/state-folder.ts';
import { configPathIn, LARGEST } from './config-file.ts';
import { FLAG_NAMES, FLAGS } from './flags.ts';
import type { Options } from './options.ts';

export const holdsSecret = (options: Options) =>
  FLAG_NAMES.some((flag) => FLAGS[flag].secret && options[flag]);

/** Whole or not at all. A link into the user's dotfiles stays a link. */
export function writeConfig(home: string, text: string, isPrivate: boolean): void {
  const path = configPathIn(home);
  const refusal = (code: string) => new Problem((words) => words.cannotWrite(path, code));
  if (Buffer.byteLength(text) > LARGEST) throw refusal('EFBIG');
  try {
    mkdirSync(dirname(path), { recursive: true });
    // Makes a missing file, and fails for a read-only one, which a rename would replace.
    appendFileSync(path, '', { mode: 0o600 });
    const target = realpathSync(path);
    const stats = statSync(target);
    if (!stats.isFile()) throw Object.assign(new Error(target), { code: 'EINVAL' });
    writePrivateFile(target, text);
    if (!isPrivate) chmodSync(target, stats.mode);
  } catch (error) {
    throw refusal(`${(error as NodeJS.ErrnoException).code}`);
  }
}
