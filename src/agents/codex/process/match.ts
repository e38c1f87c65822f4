// Nothing records which terminal shows a thread of the daemon's, so it is worked out.

export interface Client {
  pid: number;
  startedAt: number;
  cwd?: string;
  line: string;
  title?: string;
}

export interface Loaded {
  id: string;
  name?: string;
  cwd?: string;
  loadedAt: number;
  /** It was begun in a terminal, so it is likely still to have one. */
  expectsClient: boolean;
}

/** As much of a thread's id as a title shows, for users who have asked for it there. */
const ID_IN_TITLE = 29;

/** Strongest first. A client may have moved on from the thread that its command line names. */
const CLUES: ((thread: Loaded, client: Client) => unknown)[] = [
  ({ id }, { title }) => title?.includes(id.slice(0, ID_IN_TITLE)),
  (thread, client) => isNamed(thread, client) && client.line.includes(thread.id),
  (thread, client) => isNamed(thread, client) && mayHaveLoaded(thread, client),
  (thread, client) => isNamed(thread, client) && thread.cwd === client.cwd,
  ({ id }, { line }) => line.includes(` resume ${id}`),
  (thread, client) => thread.expectsClient && mayHaveLoaded(thread, client),
];

const isNamed = ({ name }: Loaded, { title = '' }: Client) =>
  name && ` ${title} |`.includes(` ${name} |`);

const mayHaveLoaded = ({ cwd, loadedAt }: Loaded, client: Client) =>
  cwd === client.cwd && client.startedAt <= loadedAt;

/** Where a clue fits several, a thread goes to the client that started last before it. */
export function matchClients<One extends Client>(threads: Loaded[], clients: One[]) {
  const matches = new Map<string, One>();
  const inOrder = threads.toSorted((a, b) => a.loadedAt - b.loadedAt);
  let free = clients.toSorted((a, b) => b.startedAt - a.startedAt);
  for (const clue of CLUES) {
    for (const thread of inOrder) {
      const client = !matches.has(thread.id) && free.find((one) => clue(thread, one));
      if (!client) continue;
      matches.set(thread.id, client);
      free = free.filter((one) => one !== client);
    }
  }
  return matches;
}
