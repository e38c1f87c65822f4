// How the inbox calls the user. It is all escape sequences, so it works over ssh.
import { constants } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import type { AlertText } from '../core/alerts/alert.ts';
import { printable } from '../core/redact/clean.ts';

const [ESC, BELL] = ['\x1b', '\x07'];
/** These take OSC 777 alone. Most others take OSC 9, and the rest ignore it. */
const TAKES_777 = /rxvt|foot|konsole|vte/i;

function notification(terminal: string, { title, body }: AlertText): string {
  const [heading, text] = [printable(title), printable(body.replaceAll('\n', ' / '))];
  // The name comes first, since an OSC 9 that starts with a number and a semicolon is a command.
  return TAKES_777.test(terminal)
    ? `${ESC}]777;notify;${heading.replaceAll(';', ',')};${text.replaceAll(';', ',')}${BELL}`
    : `${ESC}]9;Rookery: ${heading} · ${text}${BELL}`;
}

/** Rings the bell, and has the terminal raise a notification of its own. */
export async function ring(text: AlertText): Promise<void> {
  const { TERM = '', TMUX, VTE_VERSION, KONSOLE_VERSION } = process.env;
  process.stdout.write(BELL);
  if (TMUX && (await notifyTmuxClients(text))) return;
  const sequence = notification(VTE_VERSION || KONSOLE_VERSION ? 'vte' : TERM, text);
  // The terminal's name also tells of a tmux at the near end of ssh. GNU screen would print this.
  const isInTmux = TMUX || TERM.startsWith('tmux');
  const passthrough = `${ESC}Ptmux;${sequence.replaceAll(ESC, ESC + ESC)}${ESC}\\`;
  process.stdout.write(isInTmux ? passthrough : sequence);
}

/** tmux passes a sequence on only if it is set to, and from a pane in view, so its terminals get it directly. */
async function notifyTmuxClients(text: AlertText): Promise<boolean> {
  const { run } = await import('../system/run.ts');
  const format = '#{client_control_mode} #{client_tty} #{client_termname} #{client_termtype}';
  const { stdout } = await run('tmux', ['list-clients', '-F', format]);
  const flag = constants.O_WRONLY | constants.O_NOCTTY | constants.O_NONBLOCK;
  const writes = [...stdout.matchAll(/^0 (\/dev\/\S+) (.*)$/gm)].map(
    ([, tty = '', terminal = '']) => writeFile(tty, notification(terminal, text), { flag }),
  );
  return (await Promise.allSettled(writes)).some(({ status }) => status === 'fulfilled');
}
