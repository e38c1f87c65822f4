import { MINUTE } from '../core/thresholds.ts';
import { appOf, type Lineage } from './lineage.ts';
import type { Run } from './run.ts';

// The tty comes in as an argument, so nothing from outside is ever part of a script.
const SCRIPTS: Record<string, string> = {
  iTerm2: `on run {wanted}
    tell application id "com.googlecode.iterm2"
      repeat with aWindow in windows
        repeat with aTab in tabs of aWindow
          repeat with aSession in sessions of aTab
            if tty of aSession is wanted then
              select aWindow
              select aTab
              select aSession
              activate
              return "found"
            end if
          end repeat
        end repeat
      end repeat
    end tell
  end run`,
  Terminal: `on run {wanted}
    tell application id "com.apple.Terminal"
      repeat with aWindow in windows
        repeat with aTab in tabs of aWindow
          if tty of aTab is wanted then
            set selected of aTab to true
            set miniaturized of aWindow to false
            set index of aWindow to 1
            activate
            return "found"
          end if
        end repeat
      end repeat
    end tell
  end run`,
};

/** Brings a process's tab to the front, if iTerm2 or Terminal holds it. */
export async function raiseTab(lineage: Lineage, run: Run): Promise<boolean> {
  const script = SCRIPTS[appOf(lineage) ?? ''];
  if (!script || !lineage.tty) return false;
  // The first time, macOS holds the script until the user has allowed it.
  const { stdout } = await run('osascript', ['-e', script, lineage.tty], { timeLimit: MINUTE });
  return stdout.trim() === 'found';
}
