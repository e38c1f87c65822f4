import { randomUUID } from 'node:crypto';
import { lineToPaste } from '../../core/shell.ts';
import type { Run } from '../run.ts';
import { faultOf, onAbort, type Show } from './notification.ts';

const SCRIPT = `on run argv
  display notification (item 3 of argv) with title (item 1 of argv) subtitle (item 2 of argv)
end run`;

/** Only an app can hear a click or withdraw a notification, and terminal-notifier is one. */
export const showOnMac =
  (run: Run, hasNotifier: boolean): Show =>
  async ({ title, body, click }, signal) => {
    if (!hasNotifier)
      return faultOf(await run('osascript', ['-e', SCRIPT, 'Rookery', title, body]));
    const group = randomUUID();
    const command = click && lineToPaste('darwin', click.command);
    // It reads a value that starts with a bracket or a quote as a property list, but for a backslash.
    const args = ['-group', group, '-title', `\\${title}`, '-message', `\\${body}`];
    if (command) args.push('-execute', `exec env ${command}`);
    const shown = await run('terminal-notifier', args);
    if (shown.ok) onAbort(signal, () => run('terminal-notifier', ['-remove', group]));
    return faultOf(shown);
  };
