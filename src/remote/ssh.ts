import type { ChildProcessWithoutNullStreams as Piped } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { launch } from '../system/launch.ts';

/** These override the user's ssh config, which applies in all else. */
const OPTIONS = [
  'BatchMode=yes',
  'ConnectTimeout=10',
  'ServerAliveInterval=10',
  'ServerAliveCountMax=2',
  'RemoteCommand=none',
  'PermitLocalCommand=no',
  // A master that is up is used, but one of our making would outlive the hub.
  'ControlMaster=no',
  // A link that is always up must neither hold the user's ports nor lend out their keys.
  'ClearAllForwardings=yes',
  'ForwardAgent=no',
  'ForwardX11=no',
].flatMap((option) => ['-o', option]);

const KEPT_OF_ERRORS = 2000;

export interface Ssh {
  input: Writable;
  output: Readable;
  /** With its exit code or the system's, and the end of its standard error. */
  ended: Promise<{ code: number | string; said: string }>;
  end(): void;
}

/** Has the shell on `host` run `line`, with no way to ask the user anything. */
export function startSsh(host: string, line: string): Ssh {
  // A jump host's ssh is not handed BatchMode, so it is left with no terminal and no askpass.
  const detached = process.platform !== 'win32';
  const { SSH_ASKPASS, DISPLAY, WAYLAND_DISPLAY, ...rest } = process.env;
  const env = { ...rest, SSH_ASKPASS_REQUIRE: 'never' };
  const args = ['-T', ...OPTIONS, '--', host, line];
  const child = launch('ssh', args, { env, detached, windowsHide: true }) as Piped;

  let said = '';
  child.stderr.setEncoding('utf8').on('data', (text) => {
    said = (said + text).slice(-KEPT_OF_ERRORS);
  });
  // A write fails once ssh has exited, and `ended` reports that.
  child.stdin.on('error', () => {});
  let isOver = false;
  const ended: Ssh['ended'] = new Promise((resolve) => {
    child.on('error', ({ code }: NodeJS.ErrnoException) => resolve({ code: `${code}`, said }));
    child.on('close', (code, signal) => {
      isOver = true;
      resolve({ code: code ?? `${signal}`, said });
    });
  });

  const end = () => {
    try {
      // The whole group, for the sake of a proxy command.
      if (!isOver && child.pid) process.kill(detached ? -child.pid : child.pid, 'SIGKILL');
    } catch {
      // It has just ended by itself.
    }
    child.stdin.destroy();
    child.stdout.destroy();
  };
  return { input: child.stdin, output: child.stdout, ended, end };
}
