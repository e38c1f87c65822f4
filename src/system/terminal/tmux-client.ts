// For a command that tmux itself runs, from a key or in a popup.
import { run } from '../run.ts';
import { findPane, unexpanded } from './tmux.ts';
import { callerOf } from './window.ts';

/** Closes the tmux popup that this process runs in. False if it runs in none. */
export async function closePopup(): Promise<boolean> {
  // One that was opened without `-E` would outlast the process.
  return (await isOutsidePanes()) && (await run('tmux', ['display-popup', '-C'])).ok;
}

/** Shows a text in the status line, unless this process has a pane. */
export async function showMessage(text: string): Promise<void> {
  if (!(await isOutsidePanes())) return;
  // A message goes through `strftime` too.
  await run('tmux', ['-u', 'display-message', '--', unexpanded(text.replaceAll('%', '%%'))]);
}

async function isOutsidePanes(): Promise<boolean> {
  const at = await callerOf({ platform: process.platform, run, callerPid: process.pid });
  return at?.terminal.name === 'tmux' && !(await findPane(at, at));
}
