// With a hub running: from a key of tmux that runs `rookery next` to the session's pane being drawn.
import { execFileSync } from 'node:child_process';
import { Stage } from '../test/support/stage.js';
import { untilIndexed } from './hub-client.js';
import { median } from './percentile.js';
import { untilQuiet } from './usage.js';

const ROUNDS = 15;

export async function measure(home) {
  // It needs util-linux's `script` for a terminal, and /proc.
  if (process.platform !== 'linux') return [];
  const tmux = (...args) =>
    execFileSync('tmux', ['-f', '/dev/null', ...args], { env: home.env, encoding: 'utf8' });
  const windowOf = (sign) => ['-P', '-F', '#{pane_pid}', 'sh', '-c', `echo ${sign}; exec cat`];
  tmux('new-session', '-d', ...windowOf('Elsewhere'));
  try {
    const pid = Number(tmux('new-window', '-d', ...windowOf('Arrived')));
    new Stage(home).waiting('First in line', { entry: { pid }, minutes: 600 });
    const hub = await home.hub();
    await untilIndexed(hub);
    await untilQuiet(hub.child.pid);

    const node = `'${process.execPath}'`;
    const bind = (key, line) => tmux('bind-key', '-n', key, 'run-shell', '-b', line);
    bind('n', `${node} '${home.rookery}' next >/dev/null`);
    bind('b', `${node} -e 'console.log("Started")' >#{client_tty}`);
    tmux('bind-key', '-n', 'e', 'select-window', '-t', ':0');
    const press = attach(home);
    await press('', 'Elsewhere');

    const [ours, bare] = [[], []];
    for (let round = 0; round < ROUNDS; round += 1) {
      bare.push(await press('b', 'Started'));
      ours.push(await press('n', 'Arrived'));
      await press('e', 'Elsewhere');
      await untilQuiet(hub.child.pid);
    }
    const note = `medians of ${ROUNDS}: ${Math.round(median(ours))} against ${Math.round(median(bare))}`;
    const value = median(ours) - median(bare);
    return [{ name: 'key to pane, past a bare Node start', value, unit: 'ms', atMost: 150, note }];
  } finally {
    tmux('kill-server');
  }
}

/** Attaches a client. The function returned presses a key, and times how long `sign` takes to appear. */
function attach(home) {
  const line = 'stty cols 120 rows 40; exec tmux attach';
  const client = home.spawn('script', ['-qfc', line, '/dev/null'], { TERM: 'xterm-256color' });
  return (key, sign) =>
    new Promise((resolve) => {
      let output = '';
      const start = performance.now();
      client.stdout.on('data', function look(data) {
        output += data;
        if (!output.includes(sign)) return;
        client.stdout.off('data', look);
        resolve(performance.now() - start);
      });
      client.stdin.write(key);
    });
}
