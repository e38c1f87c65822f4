// The far ends of the channels of alerts.
import { execFile } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { findProgram } from '../../scripts/find-program.js';
import { hasDisplay, startDisplay } from './display.js';
import { freePort } from './free-port.js';
import { NTFY } from './programs.js';
import { until } from './until.js';

export const NO_DUNST = !hasDisplay || !['dunst', 'notify-send', 'gdbus'].every(findProgram);

const jsonLines = (text) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** A program for `--on-alert`, which keeps what it is given. `then` is the rest of its script. */
export function alertProgram(home, then = '') {
  const log = home.write('alerts.calls', '');
  const path = home.write('on alert', `#!/bin/sh\ncat >> "$HOME/alerts.calls"\n${then}\n`);
  chmodSync(path, 0o755);
  const inputs = () => jsonLines(readFileSync(log, 'utf8'));
  const heard = () => inputs().map(({ kind, session }) => `${kind} ${session.title}`);
  return { flags: ['--on-alert', path], path, inputs, heard };
}

/** The hub must have stored a snooze before it runs out, which takes a while on a busy disk. */
export const snoozeBriefly = (hub, ids) =>
  hub.post('/api/marks', { ids, action: 'snooze', until: Date.now() + 3000 });

/** dunst, on a display and a session bus of its own. */
export async function startDunst(home) {
  const env = await startDisplay(home);
  const options = { env: { ...home.env, ...env } };
  const control = async (...args) => (await promisify(execFile)('dunstctl', args, options)).stdout;
  const config = home.write('dunstrc', '[global]\nmarkup = full\nmouse_left_click = do_action\n');
  home.spawn('dunst', ['-config', config], env).stderr.resume();
  await until(() => control('count'));
  return {
    env,
    control,
    onScreen: async () => Number(await control('count', 'displayed')),
    /** Closes what is on the screen, since dunst lists only its history. The oldest is first. */
    async closeAll() {
      await control('close-all');
      const [history] = JSON.parse(await control('history')).data;
      history.sort((a, b) => a.id.data - b.id.data);
      return history.map(({ summary, body }) => `${summary.data}: ${body.data}`);
    },
  };
}

/** The real ntfy on loopback. With a `token`, it takes nothing without one. */
export async function startNtfy(home, { token, requests = 10_000 } = {}) {
  const host = `127.0.0.1:${await freePort()}`;
  const guard = token && {
    NTFY_AUTH_FILE: home.path('ntfy-users.db'),
    NTFY_AUTH_DEFAULT_ACCESS: 'read-only',
    // A hash of the right shape, which no password matches.
    NTFY_AUTH_USERS: `ann:$2a$10$${'a'.repeat(53)}:admin`,
    NTFY_AUTH_TOKENS: `ann:${token}`,
  };
  // A test's own polling counts against the limit too.
  const flags = ['--visitor-request-limit-burst', `${requests}`];
  const config = home.write('ntfy.yml', '');
  home.spawn(NTFY, ['serve', '-c', config, '--listen-http', host, ...flags], guard).stderr.resume();
  await until(() => fetch(`http://${host}/v1/health`));
  const messages = async (topic) =>
    jsonLines(await (await fetch(`http://${host}/${topic}/json?poll=1`)).text());
  return { host, messages };
}
