// Where Open leads. Getting there is the business of `actions/go.ts`.
import type { Profile } from './facts.ts';
import type { Session } from './session.ts';
import type { ShellCommand } from './shell.ts';
import type { Standing } from './standing.ts';

export type Destination =
  | { kind: 'link'; url: string }
  | { kind: 'vscode'; cwd: string; pid?: number }
  | { kind: 'terminal'; pid: number; pane?: string }
  | { kind: 'attach' | 'resume'; command: ShellCommand }
  | { kind: 'desktop' | 'automated' | 'adopt' | 'unknown'; pid?: number };

/** What is known of the terminal that a session runs in. */
export interface Place {
  host?: string;
  app?: string;
  tmux?: string;
  tty?: string;
  pid?: number;
}

export type Detour =
  | 'attach'
  | 'resume'
  | 'adopt'
  | 'detached'
  | 'terminal'
  | 'vscode'
  | 'desktop'
  | 'automated'
  | 'unknown'
  | 'elsewhere'
  | 'read-only'
  | 'demo';

/** How Open ended: there already, with a link for the caller to follow, or with directions. */
export type Arrival =
  | { outcome: 'went'; place: Place }
  | { outcome: 'link'; url: string }
  | { outcome: 'directions'; detour: Detour; place: Place; command?: string };

/** In place of directions, for a caller that has a terminal to run `claude` in. */
export interface Errand {
  outcome: 'run';
  command: ShellCommand;
}

export const isOwnedByApp = ({ id }: Pick<Session, 'id'>) => /^local_[\w-]+$/.test(id);

export function linkTo(session: Pick<Session, 'id'>): string | undefined {
  return isOwnedByApp(session) ? `claude://claude.ai/epitaxy/${session.id}` : undefined;
}

export function destinationOf(standing: Standing, usualProfile: string): Destination {
  const { id, where, entries, file, job } = standing;
  const [entry] = entries;
  const url = linkTo(standing);
  if (url) return { kind: 'link', url };

  const claude = (profile: Profile, ...args: string[]): ShellCommand => ({
    words: ['claude', ...args],
    env: profile.dir === usualProfile ? {} : { CLAUDE_CONFIG_DIR: profile.dir },
  });
  const running = entry?.process === 'alive' ? entry : undefined;
  if (running?.isWorker) return { kind: 'adopt', pid: running.pid };
  const jobId = job?.id ?? running?.jobId;
  const profile = (running ?? job ?? file)?.profile;
  if (where === 'background' && jobId && profile) {
    return { kind: 'attach', command: claude(profile, 'attach', jobId) };
  }
  if (running) {
    const { pid, cwd, pane } = running;
    if (where === 'vscode' && cwd) return { kind: 'vscode', cwd, pid };
    if (where === 'desktop' || where === 'automated') return { kind: where, pid };
    return { kind: 'terminal', pid, pane };
  }
  // It may be running where we can't see, and resuming it would start a second copy.
  if (entry?.process === 'unchecked' || standing.live || !file) return { kind: 'unknown' };
  return { kind: 'resume', command: { ...claude(file.profile, '--resume', id), cwd: file.cwd } };
}
