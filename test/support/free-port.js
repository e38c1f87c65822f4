// A port is chosen well before the program under test binds it. So that nothing takes it meanwhile,
// each worker has a block of its own, below those that the system hands out (32768 and up).
import { once } from 'node:events';
import { createServer } from 'node:net';

const [LOWEST, BLOCKS, PER_BLOCK] = [20_000, 48, 250];
const first = LOWEST + (Number(process.env.VITEST_POOL_ID ?? 0) % BLOCKS) * PER_BLOCK;
/** Two runs on one machine share the blocks, so each begins somewhere else in them. */
let taken = process.pid;

export async function freePort() {
  for (let tries = 0; tries < PER_BLOCK; tries++) {
    const port = first + (taken++ % PER_BLOCK);
    if (await isFree(port)) return port;
  }
  throw new Error(`No port is free from ${first} to ${first + PER_BLOCK - 1}.`);
}

function isFree(port) {
  const server = createServer().listen(port, '127.0.0.1');
  return once(server, 'listening').then(
    () => once(server.close(), 'close').then(() => true),
    () => false,
  );
}
