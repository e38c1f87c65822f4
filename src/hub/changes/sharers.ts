import type { Session } from '../../core/session/session.ts';
import { isLocal, locate } from '../../system/git/locate.ts';
import * as fs from '../../system/guarded-fs/index.ts';

/** The ids of the live sessions that work in the checkout that a folder is in. It runs no git. */
export async function sessionsIn(folder: string, sessions: Session[]): Promise<string[]> {
  const root = await checkoutOf(folder);
  if (!root) return [];
  const ids = sessions
    .filter(({ live, prompted }) => live && prompted)
    .map(async ({ id, cwd }) => (cwd && (await checkoutOf(cwd)) === root ? [id] : []));
  return (await Promise.all(ids)).flat();
}

async function checkoutOf(folder: string): Promise<string | undefined> {
  try {
    const real = isLocal(folder) && (await fs.realpath(folder));
    return real ? (await locate(real))?.root : undefined;
  } catch {
    // A folder that hangs is no reason to hold up the form.
    return undefined;
  }
}
