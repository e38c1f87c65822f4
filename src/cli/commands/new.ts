import { readable } from '../../core/redact/clean.ts';
import { isStarting, STARTS_WITHIN } from '../../core/session/queue.ts';
import type { Board } from '../../core/session/session.ts';
import type { StartRequest } from '../../core/session/start.ts';
import { explain, hubFor, promptFrom } from '../hub/acting.ts';
import type { Invocation } from '../invocation.ts';
import { Problem } from '../problem.ts';
import { watchFor } from '../read/watch.ts';
import { workingFolder } from '../working-folder.ts';

export async function run(invocation: Invocation): Promise<void> {
  const { operands, text = [], settings } = invocation;
  const { given } = settings;
  const request: StartRequest = {
    agent: given.agent,
    pid: process.pid,
    prompt: await promptFrom(operands.concat(text).join(' '), ['new', '--', 'Fix the tests']),
    cwd: given.cwd ?? workingFolder(),
    name: given.name,
    profile: given.profile,
    model: given.model,
    effort: given.effort,
    permissionMode: given['permission-mode'],
    worktree: given.worktree,
  };
  const { api } = await hubFor(invocation, 'open');
  const { jobId, id } = await api.start(request).catch((error) => {
    const [cause = '', ...details] = readable(explain(invocation, error)).split('\n');
    throw Object.assign(new Problem(() => cause), { details });
  });
  if (!jobId && !id) throw new Problem((words) => words.startedUnseen);
  // The next command of a script must find it at work, and not yet to begin.
  const begun = ({ sessions }: Board) =>
    sessions.find(
      (one) =>
        (jobId ? one.jobId === jobId : one.id === id && one.prompted) &&
        !one.host &&
        !isStarting(one, Date.now()),
    );
  const session = await watchFor(invocation, begun, Date.now() + STARTS_WITHIN);
  console.log(session?.id ?? id ?? jobId);
}
