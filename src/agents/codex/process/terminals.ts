// What can be seen of a live thread from outside: its terminal, that one's title, and its commands.

import { listProcesses, type Running } from '../../../system/process-table.ts';
import { ps } from '../../../system/ps.ts';
import { run } from '../../../system/run.ts';
import { lineageOf } from '../../../system/terminal/lineage.ts';
import { findPane, type Pane } from '../../../system/terminal/tmux.ts';
import { type Client, type Loaded, matchClients } from './match.ts';

/** These run a thread or serve one, and show none. */
const NOT_A_CLIENT = /^\S+ (app-server|exec|e|exec-server|mcp|login|queue|review|sandbox)( |$)/;

export interface Terminal extends Running, Client {
  pane?: Pane;
}

/** What was seen while the daemon had nothing to say of a turn. */
export interface Sighting {
  title?: 'waiting' | 'working';
  /** When the holder of its lock last started a command that still runs. */
  commandAt: number;
  /** The open call that this was seen during. */
  callId?: string;
}

export interface LiveThread extends Loaded {
  holder: Running;
}

/** Each thread's terminal. Those that are `known` need not be looked into again. */
export async function findTerminals(threads: LiveThread[], known: Terminal[]) {
  const shared = threads.filter(({ holder }) => !holder.hasTerminal);
  const running = shared.length > 0 ? await listProcesses() : [];
  const owners = new Set(threads.map(({ holder }) => holder.pid));
  const describe = async (one: Running): Promise<Terminal> => {
    const before = known.find(
      ({ pid, startedAt }) => pid === one.pid && startedAt === one.startedAt,
    );
    return { ...(before ?? (await lookInto(one.pid))), ...one };
  };
  const candidates = running.filter(
    ({ pid, name, hasTerminal }) => hasTerminal && /^codex(?!-code)/.test(name) && !owners.has(pid),
  );
  const described = await Promise.all(candidates.map(describe));
  const clients = described.filter(({ line }) => !NOT_A_CLIENT.test(line));
  const titles = await readTitles(clients);
  const terminals = matchClients<Terminal>(
    shared,
    clients.map((client) => ({ ...client, title: titles.get(client.pid) })),
  );
  for (const { id, holder } of threads) {
    if (holder.hasTerminal) terminals.set(id, await describe(holder));
  }
  return terminals;
}

async function lookInto(pid: number) {
  const system = { platform: process.platform, run };
  const [{ cwd }, line = '', lineage] = await Promise.all([
    ps.readOpenFiles(pid),
    ps.readCommandLine(pid),
    lineageOf(pid, system.platform, run),
  ]);
  return { cwd, line, pane: await findPane(lineage, system) };
}

/** By pid. Only tmux tells a title. */
async function readTitles(terminals: Terminal[]): Promise<Map<number, string>> {
  const titles = new Map<number, string>();
  for (const socket of new Set(terminals.flatMap(({ pane }) => pane?.socket ?? []))) {
    const ask = ['-u', '-S', socket, 'list-panes', '-a', '-F', '#{pane_id} #{pane_title}'];
    for (const [, id, title = ''] of (await run('tmux', ask)).stdout.matchAll(/^(%\d+) (.*)/gm)) {
      const shown = terminals.filter(({ pane }) => pane?.socket === socket && pane.id === id);
      for (const { pid } of shown) titles.set(pid, title);
    }
  }
  return titles;
}

interface Watched {
  id: string;
  holder: Running;
  terminal?: Terminal;
  callId: string;
}

export async function lookAt(threads: Watched[]): Promise<Map<string, Sighting>> {
  const titles = await readTitles(threads.flatMap(({ terminal }) => terminal ?? []));
  const meanings = threads.map(({ terminal }) => meaningOf(terminal && titles.get(terminal.pid)));
  const running = meanings.includes(undefined) ? await listProcesses() : [];
  return new Map(
    threads.map(({ id, holder, callId }, index) => {
      const starts = running
        .filter(({ parent, name }) => parent === holder.pid && !name.startsWith('codex-code'))
        .map(({ startedAt }) => startedAt);
      return [id, { title: meanings[index], commandAt: Math.max(0, ...starts), callId }];
    }),
  );
}

function meaningOf(title = ''): Sighting['title'] {
  if (/^\[ . \] Action Required/.test(title)) return 'waiting';
  return /^[\u2800-\u28ff]/.test(title) ? 'working' : undefined;
}
