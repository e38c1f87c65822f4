import type { RegistryEntry } from '../facts.ts';

export interface ProcessReader {
  readCommandLine(pid: number): Promise<string | undefined>;
  readOpenFiles(pid: number): Promise<{ cwd?: string; stdout?: string }>;
}

const SDK_URL = /\s--sdk-url[ =]\S*?(?:\/((?:cse|session)_\w+)\S*)?(?:\s|$)/;
/** A teammate or an MCP server can have a terminal too, and never registers. */
const NO_SESSION = /\s(--agent-id[ =]|mcp serve$)/;

/** Undefined for a process that is no session. */
type Identity = Partial<RegistryEntry> | undefined;

/** Adds to entries what only their processes can tell. Each process is asked once. */
export class Identities {
  readonly #ps: ProcessReader;
  #known = new Map<string, Promise<Identity>>();

  constructor(ps: ProcessReader) {
    this.#ps = ps;
  }

  async identify(entries: RegistryEntry[]): Promise<RegistryEntry[]> {
    const before = this.#known;
    this.#known = new Map();
    const identified = entries.map(async (entry) => {
      const { pid, startedAt, process, entrypoint, bridgeId, background, unregistered } = entry;
      if (process !== 'alive') return unregistered ? [] : entry;
      const mayBeWorker = entrypoint?.startsWith('sdk') || (bridgeId && !background);
      if (!mayBeWorker && !unregistered) return entry;
      const key = `${pid} ${startedAt}`;
      const asked = before.get(key) ?? (unregistered ? this.#asDialog(pid) : this.#asWorker(entry));
      this.#known.set(key, asked);
      const identity = await asked;
      return identity ? { ...entry, ...identity } : [];
    });
    return (await Promise.all(identified)).flat();
  }

  /** Only its flags tell a process that `claude remote-control` runs from a script's. */
  async #asWorker({ pid, bridgeId }: RegistryEntry): Promise<Identity> {
    const flag = SDK_URL.exec((await this.#ps.readCommandLine(pid)) ?? '');
    return flag ? { isWorker: true, bridgeId: bridgeId ?? flag[1] } : {};
  }

  /** Claude Code in a terminal registers only after its first dialogs, such as trusting a folder. */
  async #asDialog(pid: number): Promise<Identity> {
    const line = (await this.#ps.readCommandLine(pid)) ?? '';
    if (!/^(node )?\S*claude|[\\/]claude/.test(line) || NO_SESSION.test(line)) return undefined;
    const { cwd, stdout = '' } = await this.#ps.readOpenFiles(pid);
    return /^\/dev\/(pts|tty)/.test(stdout) ? { cwd } : undefined;
  }
}
