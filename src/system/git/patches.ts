// Fills in the hunks of changed files, as far as there is room.
import { join } from 'node:path';
import { parsePatch } from 'diff';
import { type Hunk, spelledOut } from '../../core/changes/hunks.ts';
import { ONE_FILE, WHOLE_DIFF } from '../../core/changes/limits.ts';
import { printable } from '../../core/redact/clean.ts';
import * as fs from '../guarded-fs/index.ts';
import { type Comparison, commandFor, type FoundFile } from './changed-files.ts';
import { GitFailure } from './git.ts';

/** Few enough paths for one command line on Windows. */
const FILES_A_CALL = 100;
const PATCH = ['-p', '--unified=3', '--submodule=short', '--src-prefix=a/', '--dst-prefix=b/'];

const bytesOf = (value: unknown) => Buffer.byteLength(JSON.stringify(value));
const linesIn = ({ added, removed }: FoundFile) => added + removed;

function omit(files: FoundFile[], why: FoundFile['omitted']): void {
  for (const file of files) file.omitted = why;
}

export async function addHunks(comparison: Comparison, files: FoundFile[]): Promise<void> {
  const { git, root } = comparison;
  const command = await commandFor(comparison);
  const room = { lines: WHOLE_DIFF.lines, bytes: WHOLE_DIFF.bytes - bytesOf(files) };
  const give = (file: FoundFile, hunks: Hunk[] = []) => {
    room.bytes -= bytesOf(hunks);
    if (room.bytes < 0) file.omitted = 'no-room';
    else file.hunks = hunks;
  };
  // A count of lines says nothing of their length, so a batch that prints too much is halved.
  const patch = async (batch: FoundFile[]): Promise<void> => {
    if (room.bytes < 0) return omit(batch, 'no-room');
    const paths = batch.flatMap(({ path, from }) => (from ? [from, path] : path));
    try {
      const hunks = hunksByPath(await git([...command(...PATCH), ...paths], ONE_FILE.bytes));
      for (const file of batch) give(file, hunks.get(file.path));
    } catch (error) {
      if (!(error instanceof GitFailure) || error.code !== 'ENOBUFS') throw error;
      const half = Math.floor(batch.length / 2);
      if (half === 0) return omit(batch, 'huge');
      await patch(batch.slice(0, half));
      await patch(batch.slice(half));
    }
  };

  // The smallest go first, so that a generated file can't crowd out the ones that were written.
  const wanted = files.filter((file) => !file.omitted && linesIn(file) > 0);
  const tracked: FoundFile[] = [];
  const untracked: FoundFile[] = [];
  for (const file of wanted.sort((a, b) => linesIn(a) - linesIn(b))) {
    if (linesIn(file) > ONE_FILE.lines) file.omitted = 'huge';
    else if (linesIn(file) > room.lines) file.omitted = 'no-room';
    else (file.isUntracked ? untracked : tracked).push(file);
    room.lines -= linesIn(file);
  }
  while (tracked.length > 0) await patch(tracked.splice(0, FILES_A_CALL));
  for (const file of untracked) {
    const text = room.bytes < 0 ? '' : (await fs.contents(join(root, file.path)))?.text;
    const lines = (text ?? '').split('\n').map((line) => `+${line}`);
    if (lines.at(-1) === '+') lines.pop();
    else lines.push('\\ No newline at end of file');
    give(file, [{ oldStart: 1, newStart: 1, lines: spelledOut(lines) }]);
  }
}

function hunksByPath(patch: string): Map<string, Hunk[]> {
  // The parser drops what git writes after a hunk's numbers.
  const headings = patch.matchAll(/\n@@ [^@]+@@ ?([^\n]*)/g);
  const byPath = new Map<string, Hunk[]>();
  for (const { oldFileName, newFileName, hunks } of parsePatch(patch)) {
    const path = (newFileName === '/dev/null' ? oldFileName : newFileName)?.slice(2) ?? '';
    const parsed = hunks.map(({ oldStart, newStart, lines }) => {
      const heading = printable(headings.next().value?.[1] ?? '') || undefined;
      return { oldStart, newStart, heading, lines: spelledOut(lines) };
    });
    // A file that has become a link comes as two patches.
    byPath.set(path, [...(byPath.get(path) ?? []), ...parsed]);
  }
  return byPath;
}
