import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { launch } from '../launch.ts';
import { run } from '../run.ts';
import { escapeMarkup, faultOf, onAbort, type Show } from './notification.ts';

/** With an action, notify-send stays until the notification closes, and SIGINT has it close that. */
export const showOnLinux: Show = async ({ title, body, stays, click }, signal) => {
  // It refuses text that its locale can't hold. A body is markup, and its backslashes are escapes.
  const env = { ...process.env, LC_ALL: 'C.UTF-8' };
  const args = ['--app-name=Rookery', '--', title, escapeMarkup(body).replaceAll('\\', '\\\\')];
  const showPlainly = async () => faultOf(await run('notify-send', args, { env }));
  if (!click) return showPlainly();

  const flags = [`--action=default=${click.label}`, ...(stays ? ['--expire-time=0'] : [])];
  const child = launch('notify-send', [...flags, ...args], { env });
  onAbort(signal, () => child.kill('SIGINT'));
  try {
    const [[code, killer], chosen, complaint] = await Promise.all([
      once(child, 'close'),
      child.stdout ? text(child.stdout) : '',
      child.stderr ? text(child.stderr) : '',
    ]);
    if (chosen.trim() === 'default') click.callback();
    if (code === 0 || signal.aborted) return undefined;
    // Before 0.7.10, as on Ubuntu 22.04, it has no actions.
    return complaint.includes('--action') ? showPlainly() : `${code ?? killer}`;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code;
  }
};
