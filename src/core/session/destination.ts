// Where Open leads. Getting there is the business of `system/terminal/go.ts`.

import type { ShellCommand } from '../shell.ts';
import type { Session } from './session.ts';

export type Destination =
  | { kind: 'link'; url: string }
  | { kind: 'vscode'; cwd: string; pid?: number }
  | { kind: 'terminal'; pid: number; pane?: string }
  /** `folder` is where a new window opens, if it is still there, for a command that runs anywhere. */
  | { kind: 'attach' | 'resume'; command: ShellCommand; folder?: string }
  | { kind: 'desktop' | 'automated' | 'adopt' | 'unknown' | 'demo'; pid?: number };

/** What is known of the terminal that a session runs in. */
export interface Place {
  host?: string;
  app?: string;
  tmux?: string;
  tty?: string;
  pid?: number;
}

export type ManualStep =
  | 'attach'
  | 'resume'
  | 'adopt'
  | 'no-folder'
  | 'no-program'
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
export type OpenResult =
  | { outcome: 'went'; place: Place }
  | { outcome: 'link'; url: string }
  | { outcome: 'directions'; detour: ManualStep; place: Place; command?: string };

/** In place of directions, for a caller that has a terminal to run the agent in. */
export interface RunHere {
  outcome: 'run';
  command: ShellCommand;
  /** It only shows a session of this machine, so ending it leaves the session at work. */
  attaches?: boolean;
}

export const isOwnedByApp = ({ appUrl }: Pick<Session, 'appUrl'>) => appUrl !== null;
