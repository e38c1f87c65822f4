// The hooks that only observe. None waits for the hub, or for anything but what comes after it.
import type { On } from './engine.ts';
import type { Reporter } from './reporter.ts';

export function observe(on: On, reporter: Reporter): void {
  const { subagents, tasks } = reporter;
  const told = <Result>(result: Result) => {
    reporter.onChange();
    return result;
  };

  on('session.state', (_, e, next) => {
    reporter.noteState(e);
    return told(next(e));
  });
  on('session.measure', (_, e, next) => {
    reporter.measuredAt = Date.now();
    return told(next(e));
  });
  on('tool.call', (_, e, next) => {
    reporter.noteCall(e);
    return told(next(e)).finally(() => told(reporter.noteEnd(e)));
  });
  // The only event between an approval in the terminal and the end of the tool.
  on('tool.run', (_, e, next) => {
    reporter.noteDecided(e);
    return told(next(e));
  });

  // After `/clear` the same process is another session.
  on('classic.SessionStart', (_, e, next) => {
    if (e.source !== 'compact') tasks.clear();
    reporter.lastTurn.failure = undefined;
    return told(next(e));
  });
  on('classic.SubagentStart', (_, e, next) => {
    // Compaction passes for a subagent with no type.
    if (e.agent_type) subagents.add(e.agent_id);
    return told(next(e));
  });
  on('classic.SubagentStop', (_, e, next) => {
    subagents.delete(e.agent_id);
    return told(next(e));
  });
  on('classic.TaskCreated', (_, e, next) => {
    tasks.set(e.task_id, 'open');
    return told(next(e));
  });
  on('classic.TaskCompleted', (_, e, next) => {
    tasks.set(e.task_id, 'done');
    return told(next(e));
  });
  on('classic.Stop', (_, e, next) => {
    const shells = e.background_tasks?.filter(({ type }) => type === 'shell').length;
    reporter.lastTurn = { shells };
    return told(next(e));
  });
  on('classic.StopFailure', (_, e, next) => {
    if (!e.agent_id) reporter.lastTurn = { failure: { error: e.error, at: Date.now() } };
    return told(next(e));
  });
}
