import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import type { Alerts } from '../../core/alerts/alert.ts';
import { SECOND } from '../../core/thresholds.ts';
import { launch } from '../../system/launch.ts';
import type { Channel } from './channel.ts';

const TIME_LIMIT = 10 * SECOND;
const HAS_GROUPS = process.platform !== 'win32';

function inputOf(alerts: Alerts) {
  const [first, ...others] = alerts.map(({ kind, session }) => ({ kind, session }));
  return { ...first, ...(others.length > 0 && { others }) };
}

/** Runs `--on-alert` once for each notification. It is never retried, since it may have acted. */
export function programChannel(program: string): Channel {
  return {
    name: 'program',
    send: (alerts) => feed(program, inputOf(alerts)),
    test: (alerts) => feed(program, { ...inputOf(alerts), test: true }),
  };
}

/** Its output is dropped: it may quote a webhook's address, and what it leaves running may hold a pipe. */
async function feed(program: string, input: object): Promise<string | undefined> {
  let child: ChildProcess | undefined;
  const end = () => child && endWithChildren(child);
  process.setMaxListeners(0).once('exit', end);
  try {
    const stdio = ['pipe', 'ignore', 'ignore'] as const;
    child = launch(program, [], { stdio: [...stdio], detached: HAS_GROUPS, windowsHide: true });
    // A program that only plays a sound reads nothing.
    child.stdin?.on('error', () => {}).end(`${JSON.stringify(input)}\n`);
    const [code, signal] = await once(child, 'exit', { signal: AbortSignal.timeout(TIME_LIMIT) });
    return code === 0 ? undefined : `${code ?? signal}`;
  } catch (error) {
    const { name, code } = error as NodeJS.ErrnoException;
    end();
    return name === 'AbortError' ? 'ETIMEDOUT' : `${code}`;
  } finally {
    process.off('exit', end);
  }
}

function endWithChildren({ pid }: ChildProcess): void {
  try {
    if (pid) process.kill(HAS_GROUPS ? -pid : pid, 'SIGKILL');
  } catch {
    // It has just ended by itself.
  }
}
