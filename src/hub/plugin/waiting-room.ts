/** Where a request is kept open, under a name, until somebody has something for it. */
export class WaitingRoom<Value> {
  readonly #waiting = new Map<string, (value?: Value) => void>();

  /** Gives nothing if patience runs out, the caller hangs up, or another takes its name. */
  wait(name: string, patience: number, hangUp?: AbortSignal): Promise<Value | undefined> {
    this.#waiting.get(name)?.();
    return new Promise((resolve) => {
      const leave = (value?: Value) => {
        clearTimeout(timer);
        hangUp?.removeEventListener('abort', giveUp);
        this.#waiting.delete(name);
        resolve(value);
      };
      const giveUp = () => leave();
      const timer = setTimeout(giveUp, patience);
      hangUp?.addEventListener('abort', giveUp);
      this.#waiting.set(name, leave);
      if (hangUp?.aborted) giveUp();
    });
  }

  /** False if nobody waits under that name. */
  give(name: string, value: Value): boolean {
    const leave = this.#waiting.get(name);
    leave?.(value);
    return leave !== undefined;
  }
}
