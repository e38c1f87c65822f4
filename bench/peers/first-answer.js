// Run inside a new network namespace, since claude-run listens on every interface. Starts the
// server that the arguments name, reports on its first answer at `url`, and ends it when stdin closes.
import { execFileSync, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

const { args, url, keyFile } = JSON.parse(process.argv[2]);
execFileSync('ip', ['link', 'set', 'lo', 'up']);

const ask = () =>
  new Promise((resolve, reject) => {
    const headers = keyFile && { authorization: `Bearer ${readFileSync(keyFile, 'utf8').trim()}` };
    get(url, { headers }, (answer) => resolve(firstOf(answer))).on('error', reject);
  });

/** The whole body or, of an event stream, its first event's data. */
async function firstOf(answer) {
  if (!answer.headers['content-type'].includes('event-stream')) return text(answer);
  const lines = createInterface(answer).on('error', () => {});
  for await (const line of lines) if (line.startsWith('data: ')) return line.slice(6);
}

const start = performance.now();
const server = spawn(process.execPath, args, { stdio: ['ignore', 'ignore', 'inherit'] });
server.on('exit', () => process.exit());
process.stdin.on('end', () => server.kill()).resume();

let body;
while (!body) body = await ask().catch(() => sleep(10));
const ms = performance.now() - start;
const answer = JSON.parse(body);
const rows = answer.sessions ?? answer;
console.log(
  JSON.stringify({
    ms,
    pid: server.pid,
    sessions: rows.length,
    waiting: rows.filter((row) => row.needsAttention).length,
  }),
);
