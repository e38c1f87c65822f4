// Stands in for `rookery bridge`, and sends whatever the JSON file that it is given says.
import { appendFileSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http2';
import { Duplex } from 'node:stream';

const [, , path] = process.argv;
const script = () => JSON.parse(readFileSync(path, 'utf8'));
const { greeting = 'rookery-bridge 1\n', noise, ahead = 0 } = script();

function flood(stream) {
  const more = () => stream.write('x'.repeat(2 ** 16), (error) => error || more());
  more();
}

const server = createServer(async (request, response) => {
  let body = '';
  for await (const part of request) body += part;
  appendFileSync(`${path}.calls`, `${JSON.stringify({ url: request.url, body })}\n`);
  const { sessions = [], events, replies = {} } = script();
  const name = request.url.split('/').at(-1);
  const peer = { body: { id: 'false', now: Date.now() + ahead } };
  const reply = replies[name] ?? (name === 'peer' ? peer : { status: 404, body: {} });
  if (name === 'events') {
    if (events === 'endless') return flood(response);
    const snapshot = JSON.stringify({ version: 1, sessions });
    return response.write(events ?? `event: snapshot\ndata: ${snapshot}\n\n`);
  }
  if (reply === 'endless') return flood(response);
  response.writeHead(reply.status ?? 200).end(JSON.stringify(reply.body));
});

process.stdout.on('error', () => process.exit()).write(greeting);
process.stdin.on('end', () => process.exit());
if (noise) flood(process.stdout);
else server.emit('connection', Duplex.from({ readable: process.stdin, writable: process.stdout }));
