// The functions here are also the helper process's whole source, so they use nothing from outside.

export type Calls = ReturnType<typeof makeCalls>;
export type Question = { id: number; call: keyof Calls; path: string };
export type Answer = { id: number; value?: unknown; code?: string };

/** What can be asked about a path, with results that survive JSON. */
export function makeCalls() {
  const fs = process.getBuiltinModule('node:fs/promises');
  const LARGEST_TEXT = 4 * 1024 * 1024;
  const LARGEST = { shown: 1024 * 1024, counted: 16 * 1024 * 1024 };
  const stat = async (path: string) => {
    const stats = await fs.stat(path);
    return {
      isFolder: stats.isDirectory(),
      isFile: stats.isFile(),
      size: stats.size,
      dev: stats.dev,
    };
  };
  return {
    stat,
    realpath: (path: string) => fs.realpath(path),
    async list(path: string) {
      const entries = await fs.readdir(path, { withFileTypes: true });
      return entries.map((entry) => ({ name: entry.name, isFile: entry.isFile() }));
    },
    /** A file as git would see it: a link is its target's name. A large one has no `text`. */
    async contents(path: string): Promise<{ lines?: number; isBinary?: true; text?: string }> {
      const stats = await fs.lstat(path);
      if (stats.isSymbolicLink()) return { lines: 1, text: await fs.readlink(path) };
      if (!stats.isFile() || stats.size > LARGEST.counted) return {};
      const bytes = await fs.readFile(path);
      if (bytes.subarray(0, 8000).includes(0)) return { isBinary: true };
      let lines = 0;
      for (let at = 0; at < bytes.length; at = bytes.indexOf(10, at) + 1 || Infinity) lines += 1;
      return { lines, text: bytes.length > LARGEST.shown ? undefined : bytes.toString() };
    },
    async readText(path: string) {
      const { isFile, size } = await stat(path);
      if (!isFile || size > LARGEST_TEXT) throw Object.assign(new Error(path), { code: 'EINVAL' });
      return new TextDecoder().decode(await fs.readFile(path));
    },
  };
}

/** Answers the parent's questions, with `ETIMEDOUT` once a call has taken `patience`. */
export function serve(calls: Calls, patience: number, threadsForOneDevice: number): void {
  const { dirname } = process.getBuiltinModule('node:path');
  /** A call stays here until the system returns, so that asking again takes no second thread. */
  const open = new Map<string, Promise<unknown>>();
  const queues = new Map<number, { running: number; waiting: (() => void)[] }>();

  /** One hung mount must leave threads for the others. */
  async function inTurn(dev: number, work: () => Promise<unknown>) {
    const queue = queues.get(dev) ?? { running: 0, waiting: [] };
    queues.set(dev, queue);
    if (queue.running < threadsForOneDevice) queue.running += 1;
    else await new Promise<void>((begin) => queue.waiting.push(begin));
    return work().finally(() => {
      const next = queue.waiting.shift();
      if (next) next();
      else queue.running -= 1;
    });
  }

  /** A folder that may be passed through but not looked at still leads on. */
  const deviceOf = (path: string) =>
    ask('stat', path).then(
      (stats) => (stats as { dev: number }).dev,
      (error) => (/^(ETIMEDOUT|ENOENT|ENOTDIR)$/.test(error.code) ? Promise.reject(error) : -1),
    );

  /** Goes down from the root, so that all the paths under a hung folder wait on that one call. */
  async function ask(call: keyof Calls, path: string): Promise<unknown> {
    const parent = dirname(path);
    const dev = parent === path ? -1 : await deviceOf(parent);
    const key = `${call} ${path}`;
    const answer =
      open.get(key) ??
      new Promise((resolve, reject) => {
        // An answer that came while this process had no processor is taken first.
        const timer = setTimeout(setImmediate, patience, reject, { code: 'ETIMEDOUT' });
        inTurn(dev, () => calls[call](path))
          .then(resolve, reject)
          .finally(() => {
            clearTimeout(timer);
            open.delete(key);
          });
      });
    open.set(key, answer);
    return answer;
  }

  const send = (answer: Answer) => process.send?.(answer);
  process.on('message', ({ id, call, path }: Question) =>
    ask(call, path).then(
      (value) => send({ id, value }),
      ({ code = 'UNKNOWN' }) => send({ id, code }),
    ),
  );
  // An ordinary exit would wait for the hung threads.
  process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
  send({ id: 0 });
}
