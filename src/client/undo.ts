/** Takes one change back. It gives false if that change was never made, as with a refused mark. */
type Undo = () => boolean | Promise<boolean>;

export class UndoStack {
  readonly #undos: Undo[] = [];

  /** Returns a function that undoes this change and no other, however often it is called. */
  push(undo: Undo): () => void {
    this.#undos.push(undo);
    return () => {
      const index = this.#undos.indexOf(undo);
      if (index >= 0) this.#undos.splice(index, 1)[0]?.();
    };
  }

  /** Undoes the latest change that was made, and returns whether there was one. */
  async undoLast(): Promise<boolean> {
    while (this.#undos.length > 0) if (await this.#undos.pop()?.()) return true;
    return false;
  }
}
