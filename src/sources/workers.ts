import type { Entry } from '../core/facts.ts';

export type ReadCommandLine = (pid: number) => Promise<string | undefined>;

const SDK_URL = /\s--sdk-url[ =]\S*?(?:\/((?:cse|session)_\w+)\S*)?(?:\s|$)/;

/** Tells the processes that `claude remote-control` runs from scripts. Only their flags differ. */
export class Workers {
  readonly #readCommandLine: ReadCommandLine;
  #known = new Map<string, Promise<Partial<Entry>>>();

  constructor(readCommandLine: ReadCommandLine) {
    this.#readCommandLine = readCommandLine;
  }

  /** Each process is asked once. */
  identify(entries: Entry[]): Promise<Entry[]> {
    const before = this.#known;
    this.#known = new Map();
    const identified = entries.map(async (entry) => {
      const { pid, startedAt, process, entrypoint, bridgeId, background } = entry;
      const mayBeOne = entrypoint?.startsWith('sdk') || (bridgeId && !background);
      if (process !== 'alive' || !mayBeOne) return entry;
      const key = `${pid} ${startedAt}`;
      const found = before.get(key) ?? this.#ask(entry);
      this.#known.set(key, found);
      return { ...entry, ...(await found) };
    });
    return Promise.all(identified);
  }

  async #ask({ pid, bridgeId }: Entry): Promise<Partial<Entry>> {
    const flag = SDK_URL.exec((await this.#readCommandLine(pid)) ?? '');
    return flag ? { isWorker: true, bridgeId: bridgeId ?? flag[1] } : {};
  }
}
