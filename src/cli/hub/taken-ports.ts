import { Api } from '../../client/api.ts';
import { toArgs } from '../../config/options.ts';
import type { Settings } from '../../config/settings.ts';
import { SECOND } from '../../core/thresholds.ts';
import { isPortFree } from '../../hub/server/listen.ts';
import { Problem } from '../problem.ts';
import { transportTo } from './transport.ts';

export async function whoHasPort(port: number): Promise<'demo' | 'hub' | 'other'> {
  const hello = await new Api(transportTo({ port }, SECOND)).hello().catch(() => undefined);
  if (hello?.app !== 'rookery') return 'other';
  return hello.demo ? 'demo' : 'hub';
}

/** Says who has the port, and offers the same command on a free one. */
export async function portProblem(
  { port, given, layers }: Settings,
  command: string[],
): Promise<Problem> {
  const occupant = await whoHasPort(port);
  const free = await freePortAfter(port);
  const hub = given.demo ? 'portHasHub' : 'portHasStranger';
  const cause = ({ demo: 'portHasDemo', hub, other: 'portBusy' } as const)[occupant];
  return new Problem((words) => words[cause](port), {
    lead: (words) => words.otherPort,
    args: [...command, ...toArgs({ ...layers.flags, port: free })],
  });
}

export async function phonePortProblem({ phone, layers }: Settings, command: string[]) {
  const { port = 0, lan } = phone ?? {};
  const flag = { [lan ? 'listen-lan' : 'listen']: await freePortAfter(port) };
  return new Problem((words) => words.phonePortBusy(port), {
    lead: (words) => words.otherPort,
    args: [...command, ...toArgs({ ...layers.flags, ...flag })],
  });
}

async function freePortAfter(port: number): Promise<number> {
  let free = port;
  do free = free < 65535 ? free + 1 : 1024;
  while (!(await isPortFree(free)));
  return free;
}
