// Runs a program that calls out, whatever its settings say, where only a test's stub can be reached.
import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { canGoOffline, OFFLINE } from '../../scripts/has-namespaces.js';

const PORT = 4011;
const RELAY = `
  const net = require('net');
  const join = (one, other) => one.on('error', () => other.destroy()).pipe(other);
  net.createServer((client) => {
    const stub = net.connect('stub.sock');
    join(client, stub);
    join(stub, client);
  }).listen(${PORT}, '127.0.0.1', () => console.log());
  process.stdin.resume().on('end', process.exit);`;

const quoted = (word) => `'${word.replaceAll("'", `'\\''`)}'`;

/** Gives the `url` at which programs find `server`. All that they start ends with the home. */
export async function offline(home, server) {
  const isolate = canGoOffline() && !process.env.NO_NETWORK_NAMESPACE ? inNamespace : behindProxy;
  const { url, launcher } = await isolate(home, server);
  // A daemon leaves its parent, and is known only by what it has inherited.
  const mark = `OFFLINE_FOR=${home.dir}`;
  const pids = () =>
    readdirSync('/proc')
      .map(Number)
      .filter((pid) => pid && listIn(pid, 'environ').includes(mark));
  home.beforeRemoval(() => {
    for (const pid of pids()) kill(pid);
    server.close();
    server.closeAllConnections();
  });
  return {
    url,
    /** Those of its processes that have this argument. */
    pidsWith: (argument) => pids().filter((pid) => listIn(pid, 'cmdline').includes(argument)),
    /** Puts the program in the home's `bin`, in a form that can only run offline. */
    install(name, program, variables = {}) {
      const settings = Object.entries(variables).map((pair) => pair.join('='));
      const words = [...launcher, 'env', mark, ...settings, program].map(quoted);
      chmodSync(home.write(`bin/${name}`, `#!/bin/sh\nexec ${words.join(' ')} "$@"\n`), 0o755);
    },
  };
}

async function inNamespace(home, server) {
  await once(server.listen(home.path('stub.sock')), 'listening');
  const relay = home.spawn('unshare', [...OFFLINE, process.execPath, '-e', RELAY]);
  const said = await Promise.race([once(relay.stdout, 'data'), once(relay.stderr, 'data')]);
  if (`${said}` !== '\n') throw new Error(`No namespace: ${said}`);
  const launcher = [
    'nsenter',
    `--target=${relay.pid}`,
    '--user',
    '--net',
    '--preserve-credentials',
  ];
  return { url: `http://127.0.0.1:${PORT}`, launcher };
}

/** Where namespaces are forbidden, the stub is also the proxy for every other host, and reaches none. */
async function behindProxy(_, server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  const settings = { http_proxy: url, https_proxy: url, all_proxy: url, no_proxy: '127.0.0.1' };
  const inBothCases = ([name, value]) => [`${name}=${value}`, `${name.toUpperCase()}=${value}`];
  return { url, launcher: ['env', ...Object.entries(settings).flatMap(inBothCases)] };
}

function listIn(pid, file) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8').split('\0');
  } catch {
    return [];
  }
}

export function kill(pid) {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has just ended.
  }
}
