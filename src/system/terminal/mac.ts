// The terminals that macOS drives by AppleScript. A tty or a path comes in as an argument, so
// nothing from outside is ever part of a script.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { quoteFor } from '../../core/shell.ts';
import { MINUTE } from '../../core/thresholds.ts';
import { ps } from '../ps.ts';
import type { Location, NewWindow, Shown, Terminal } from './terminal.ts';

// Each window has its own `try`, because Terminal can keep one with no tabs, and asking for them fails.
// Windows go by id and are raised last, because raising one changes the positions of the others.
const FOCUS_ITERM = `on run {wanted}
  tell application id "com.googlecode.iterm2"
    repeat with anId in (get id of every window)
      set windowId to contents of anId
      try
        repeat with aTab in tabs of window id windowId
          repeat with aSession in sessions of aTab
            if tty of aSession is wanted then
              select aSession
              select aTab
              try
                set miniaturized of window id windowId to false
              end try
              select window id windowId
              activate
              return "found"
            end if
          end repeat
        end repeat
      end try
    end repeat
  end tell
end run`;

const FOCUS_TERMINAL = `on run {wanted}
  tell application id "com.apple.Terminal"
    repeat with anId in (get id of every window)
      set windowId to contents of anId
      try
        repeat with aTab in tabs of window id windowId
          if tty of aTab is wanted then
            set selected of aTab to true
            set miniaturized of window id windowId to false
            set index of window id windowId to 1
            activate
            return "found"
          end if
        end repeat
      end try
    end repeat
  end tell
end run`;

const tell = (app: string, steps: string) => `on run {wanted}
  tell application id "${app}"
    ${steps}
    activate
    return "found"
  end tell
end run`;

export const iTerm = scripted(
  FOCUS_ITERM,
  tell(
    'com.googlecode.iterm2',
    `set made to (create window with default profile)
    tell current session of made to write text wanted`,
  ),
);

export const macTerminal = scripted(FOCUS_TERMINAL, tell('com.apple.Terminal', 'do script wanted'));

const ghosttyByTty = scripted(
  tell('com.mitchellh.ghostty', 'focus (first terminal whose tty is wanted)'),
  tell(
    'com.mitchellh.ghostty',
    `set config to new surface configuration
    set initial input of config to wanted & linefeed
    new window with configuration config`,
  ),
);

const FOCUS_GHOSTTY_BY_FOLDER = tell(
  'com.mitchellh.ghostty',
  `set matches to (every terminal whose working directory is wanted)
    if (count of matches) is not 1 then return
    focus (item 1 of matches)`,
);

/** Ghostty 1.3 tells a terminal's folder and not its tty, which is enough if no other has that folder. */
export const ghostty: Pick<Terminal, 'focus' | 'open'> = {
  open: ghosttyByTty.open,
  async focus(at) {
    const shown = await ghosttyByTty.focus?.(at);
    if (shown || at.platform !== 'darwin') return shown;
    const { cwd } = await ps.readOpenFiles(at.ancestors[0]?.pid ?? 0);
    return cwd ? ask(at, FOCUS_GHOSTTY_BY_FOLDER, cwd) : undefined;
  },
};

function scripted(focus: string, open: string): Pick<Terminal, 'focus' | 'open'> {
  return {
    focus: async (at) => (at.platform === 'darwin' ? ask(at, focus, `${at.tty}`) : undefined),
    open: async (at, window) => (at.platform === 'darwin' ? type(at, open, window) : undefined),
  };
}

async function ask({ run }: Location, script: string, wanted: string): Promise<Shown | undefined> {
  // The first time, macOS holds the script until the user has allowed it.
  const { stdout } = await run('osascript', ['-e', script, wanted], { timeLimit: MINUTE });
  return stdout.trim() === 'found' ? { isRaised: true } : undefined;
}

/**
 * These terminals take only a line to type into the user's shell. That can be any shell, and a
 * typed line is cut at 1,024 bytes, so the command is in a private file that removes itself.
 */
async function type(at: Location, script: string, { cwd, words }: NewWindow) {
  const line = (...parts: string[]) => parts.map((part) => quoteFor('darwin', part)).join(' ');
  const folder = await mkdtemp(join(tmpdir(), 'rookery-'));
  const file = join(folder, 'open');
  await writeFile(
    file,
    `${line('rm', '-r', folder)}\n${line('cd', cwd)} && exec ${line(...words)}\n`,
  );
  const shown = await ask(at, script, line('/bin/sh', file));
  if (!shown) await rm(folder, { recursive: true, force: true });
  return shown;
}
