// The diff of an edit that waits for approval. It has every line, changed or not.
import { hunksBetween } from '../../core/changes/hunks.ts';
import type { EditDiff, ProposedEdit } from '../../core/session/request.ts';
import { isLocal, locate } from '../../system/git/locate.ts';
import * as fs from '../../system/guarded-fs/index.ts';

/** A longer edit is shown as its arguments, which are whole too. */
const LONGEST = 400_000;

export async function diffToApprove(edit: ProposedEdit): Promise<EditDiff | undefined> {
  const { replaces, pieces, overwrites } = edit;
  const onDisk = overwrites && (await textAt(overwrites).catch(() => undefined));
  const texts = pieces.map(({ before, after }) => [onDisk ?? before, after] as const);
  if (texts.flat().join('').length > LONGEST) return undefined;
  const options = { context: Infinity, isWholeFile: overwrites !== undefined };
  const hunks = texts.flatMap(([before, after]) => hunksBetween(before, after, options));
  return hunks.length > 0 ? { replaces, hunks } : undefined;
}

/** Only a file of a repository is read, since a session could name one that holds credentials. */
async function textAt(path: string): Promise<string | undefined> {
  const real = isLocal(path) && (await fs.realpath(path));
  return real && (await locate(real)) ? (await fs.contents(real))?.text : undefined;
}
