import type { Destination } from '../../../core/session/destination.ts';
import { claudeCommand } from '../control/environment.ts';
import type { Profile } from '../facts.ts';
import type { ClaudeSession } from './session.ts';

/** The desktop app's own ids begin with `local_`. */
export const appUrlOf = (id: string) =>
  /^local_[\w-]+$/.test(id) ? `claude://claude.ai/epitaxy/${id}` : null;

export function destinationOf(session: ClaudeSession, usualProfile: string): Destination {
  const { id, where, entries, file, job } = session;
  const [entry] = entries;
  const url = appUrlOf(id);
  if (url) return { kind: 'link', url };

  const claude = ({ dir }: Profile, ...args: string[]) => claudeCommand(args, dir, usualProfile);
  const running = entry?.process === 'alive' ? entry : undefined;
  if (running?.isWorker) return { kind: 'adopt', pid: running.pid };
  const jobId = job?.id ?? running?.jobId;
  const profile = (running ?? job ?? file)?.profile;
  if (where === 'background' && jobId && profile) {
    // Ctrl+Z ends an attach, but `←` turns the same process into `claude agents`, Claude's own list.
    const command = { ...claude(profile, 'attach', jobId), leavesAs: 'agents' };
    // That list asks whether to trust the folder that it is in, and the session's is trusted already.
    return { kind: 'attach', command, folder: (running ?? job ?? file)?.cwd };
  }
  if (running) {
    const { pid, cwd, pane } = running;
    if (where === 'vscode' && cwd) return { kind: 'vscode', cwd, pid };
    if (where === 'desktop' || where === 'automated') return { kind: where, pid };
    return { kind: 'terminal', pid, pane };
  }
  // It may be running where we can't see, and resuming it would start a second copy.
  if (entry?.process === 'unchecked' || session.live || !file) return { kind: 'unknown' };
  return { kind: 'resume', command: { ...claude(file.profile, '--resume', id), cwd: file.cwd } };
}
