import { findOnTerminals } from './lineage.ts';
import type { Location } from './terminal.ts';

/**
 * The client that shows a session of zellij or screen, neither of which names its clients: one that
 * asked for that session, or else started it, or else the only one.
 */
export async function clientOf(at: Location, session: string): Promise<number | undefined> {
  const { name, program } = at.terminal;
  const mentions = await findOnTerminals((line) => line.includes(name.toLowerCase()), at);
  const clients = mentions.filter((one) => program.test(one.program));
  const client =
    clients.find(({ line }) => line.split(' ').includes(session)) ??
    clients.find(({ pid }) => pid === at.host.parent) ??
    (clients.length === 1 ? clients[0] : undefined);
  return client?.pid;
}
