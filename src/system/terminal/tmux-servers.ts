// The registry names a session's pane, but not which tmux server it belongs to.
import { readdir, readFile, readlink } from 'node:fs/promises';
import { join } from 'node:path';
import type { Lineage } from './lineage.ts';

const socketFolder = () => join(process.env.TMUX_TMPDIR || '/tmp', `tmux-${process.getuid?.()}`);

/** The sockets worth asking about a process. None unless it runs under tmux. */
export async function socketsFor({ ancestors }: Lineage, platform: string): Promise<string[]> {
  const server = ancestors.find(({ program }) => /(^|\/)tmux\b/.test(program));
  if (!server) return [];
  if (platform === 'linux') return socketsHeldBy(server.pid);
  const names = await readdir(socketFolder()).catch(() => []);
  return names.map((name) => join(socketFolder(), name));
}

/** Linux says which sockets a process holds, which finds a server started with `-S` too. */
async function socketsHeldBy(pid: number): Promise<string[]> {
  const descriptors = await readdir(`/proc/${pid}/fd`).catch(() => []);
  const held = await Promise.all(
    descriptors.map((fd) => readlink(`/proc/${pid}/fd/${fd}`).catch(() => '')),
  );
  const table = await readFile(`/proc/${pid}/net/unix`, 'utf8').catch(() => '');
  const paths = [...table.matchAll(/^\S+: (?:\S+ +){5}(\d+) (\/.*)$/gm)]
    .filter(([, inode]) => held.includes(`socket:[${inode}]`))
    .map(([, , path = '']) => path);
  return [...new Set(paths)];
}

/** What a user would type to reach that server. */
export function flagsFor(socket: string): string[] {
  return socket === `/tmp/tmux-${process.getuid?.()}/default` ? [] : ['-S', socket];
}
