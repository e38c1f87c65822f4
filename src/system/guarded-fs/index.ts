// The one way to touch a session's folder, which may be on a mount that never answers. A thread
// that waits on one can't be recalled, and keeps its process from ever exiting, so a helper process asks.
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../core/thresholds.ts';
import { type Calls, makeCalls } from './calls.ts';
import type { Helper } from './helper.ts';
import { isOnLocalDisk } from './local-disk.ts';

export class NoAnswer extends Error {}

const direct = makeCalls();
let helper: Helper | undefined;
let loading: Promise<typeof import('./helper.ts')> | undefined;

/** Each gives undefined for what is missing or unreadable, and rejects with `NoAnswer` for what hangs. */
function guarded<Call extends keyof Calls>(call: Call) {
  type Result = Awaited<ReturnType<Calls[Call]>> | undefined;
  return async (given: string): Promise<Result> => {
    const path = resolve(given);
    // A path on a local disk is touched directly, which spares a quick command the helper's start.
    if (isOnLocalDisk(path)) return direct[call](path).catch(() => undefined) as Promise<Result>;
    loading ??= import('./helper.ts');
    const { Helper } = await loading;
    if (!helper || helper.isOver) helper = new Helper();
    const { value, code } = await helper.ask(call, path);
    if (code === 'ETIMEDOUT') throw new NoAnswer(path);
    return value as Result;
  };
}

export const stat = guarded('stat');
export const realpath = guarded('realpath');
export const list = guarded('list');
export const readText = guarded('readText');
export const contents = guarded('contents');

export const folderState = (path: string): Promise<'there' | 'gone' | 'silent'> =>
  stat(path).then(
    (stats) => (stats?.isFolder ? 'there' : 'gone'),
    () => 'silent',
  );

/** For a mount that answers each call, but slowly. The helper's start is not held against it. */
export async function forHalfASecond(work: Promise<unknown>): Promise<void> {
  const timeUp = async () => {
    await loading;
    await helper?.isUp;
    await sleep(SECOND / 2, undefined, { ref: false });
  };
  await Promise.race([work, timeUp()]);
}
