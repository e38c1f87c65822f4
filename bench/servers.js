// Starts Rookery's hub or claude-run the same way, each with a network of its own.
import { ok } from 'node:assert';
import { once } from 'node:events';
import { join } from 'node:path';
import { install, root } from '../scripts/install.js';

const PORT = '8797';
const ORIGIN = `http://127.0.0.1:${PORT}`;
const PEERS = join(root, 'bench', 'peers');

/** Until the page's stream first says who needs the user, or else until the whole board. */
export function startRookery(home, waiting) {
  const args = [home.rookery, '--port', PORT];
  const keyFile = join(home.env.ROOKERY_HOME, 'key');
  const url = `${ORIGIN}/api/${waiting ? 'events?preview=1' : 'board'}`;
  const isRight = (first) =>
    waiting ? first.waiting === waiting : first.sessions >= home.history.recent;
  return start(home, { args, url, keyFile }, isRight);
}

export function startClaudeRun(home) {
  install('bench/peers/claude-run');
  const script = join(PEERS, 'claude-run', 'node_modules', 'claude-run', 'dist', 'index.js');
  const args = [script, '--port', PORT, '--no-open'];
  return start(
    home,
    { args, url: `${ORIGIN}/api/sessions` },
    ({ sessions }) => sessions >= home.history.transcripts,
  );
}

async function start(home, server, isRight) {
  const timer = [process.execPath, join(PEERS, 'first-answer.js'), JSON.stringify(server)];
  const child = home.spawn('unshare', ['--map-root-user', '--net', ...timer]);
  child.stderr.pipe(process.stderr);
  const closed = once(child, 'close');
  const failed = closed.then(() => Promise.reject(new Error(`${server.args[0]} gave no answer`)));
  const first = JSON.parse(await Promise.race([once(child.stdout, 'data'), failed]));
  const end = () => {
    child.stdin.end();
    return closed;
  };
  if (!isRight(first)) await end();
  ok(isRight(first), JSON.stringify(first));
  return { ...first, end };
}
