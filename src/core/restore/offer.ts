import type { ResolvedSession } from '../session/resolve.ts';
import type { State } from '../session/session.ts';
import type { Remembered } from './remember.ts';

/** A session that ended with others, and that Rookery offers to open again. */
export interface Restorable {
  id: string;
  title: string;
  cwd: string | null;
  /** As it was before it ended. */
  state: State;
  unread: boolean;
  /** `session:window`, or as much of that as is known. */
  tmux: string | null;
}

/** What became of one session. `detail` is the folder or program at fault, or a line to paste. */
export interface Reopened {
  id: string;
  title: string;
  outcome: 'opened' | 'running' | 'no-folder' | 'no-transcript' | 'no-program' | 'no-terminal';
  detail?: string;
}

export interface RestoreResult {
  sessions: Reopened[];
  /** Lines that attach to the tmux servers that nobody is looking at. */
  attach: string[];
}

export const hasFailed = ({ outcome }: Reopened) => outcome !== 'opened' && outcome !== 'running';

/** The user did not close these, so closing has not made them read. */
export const wasOpen = ({ status }: Remembered) => status === 'offered' || status === 'restored';

/** In the order of their tmux windows, which restoring keeps. */
export const offeredIn = (all: Remembered[]) =>
  all
    .filter(({ status }) => status === 'offered')
    .sort(
      ({ tmux: a }, { tmux: b }) =>
        (a?.session ?? '').localeCompare(b?.session ?? '') || (a?.index ?? 0) - (b?.index ?? 0),
    );

export function offerOf(
  all: Remembered[],
  sessionOf: (id: string) => ResolvedSession | undefined,
): Restorable[] | undefined {
  const offer = offeredIn(all).map(({ id, title, cwd, state, tmux }): Restorable => {
    const found = sessionOf(id);
    const session = found?.transcriptId ? found : undefined;
    return {
      id,
      // A command with no hub reads too little of a transcript to be sure of its title.
      title: session?.marks.alias ?? title,
      cwd: cwd ?? null,
      state,
      unread: session?.unseen ?? false,
      tmux: tmux ? [tmux.session, tmux.window ?? []].flat().join(':') : null,
    };
  });
  return offer.length > 0 ? offer : undefined;
}
