// What Rookery has to know of a program that holds terminals. `terminals.ts` is the table of them.
import type { Place } from '../../core/session/destination.ts';
import type { Lineage, Process, System } from './lineage.ts';

export interface Terminal {
  name: string;
  /** Recognises it among a process's ancestors. */
  program: RegExp;
  /** Set for a multiplexer: the variable that it gives to what runs in it. */
  multiplexer?: string;
  /** Selects the pane or tab of a process. Nothing if it can't. */
  focus?(at: Location): Promise<Shown | undefined>;
  /** Opens a window beside that of a process, and selects it. Nothing if it can't. */
  open?(at: Location, window: NewWindow): Promise<Shown | undefined>;
  /** For a multiplexer: whether any terminal shows it. */
  isAttached?(at: Location): Promise<boolean>;
  /** The arguments with which its program opens a window on Linux, when it has no `open` that works. */
  launch?(window: NewWindow): string[];
}

/** Where a process runs. `run` has the variables with which that terminal is reached. */
export interface Location extends Lineage, System {
  terminal: Terminal;
  /** The terminal's own process. */
  host: Process;
  variables: Record<string, string>;
  env: NodeJS.ProcessEnv;
  /** The user asked from a terminal, so that is the client to move. */
  fromTerminal?: boolean;
}

export interface NewWindow {
  name: string;
  cwd: string;
  /** The program and its arguments. */
  words: string[];
}

export interface Shown {
  place?: Place;
  /** The multiplexer's client that shows it, which runs in another terminal in its turn. */
  clientPid?: number;
  /** The command that attaches a client, if none is attached. */
  attach?: string[];
  /** Its window has come to the front too. */
  isRaised?: boolean;
}
