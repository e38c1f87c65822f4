import type { Restorable } from '../core/restore/offer.ts';
import type { BoardWords } from '../text/en/board.ts';
import { restoreNewsOf } from '../text/restore-phrases.ts';
import type { Api } from './api.ts';

/** The choice that the page, the inbox and the pane put to the user. Each action gives what to say. */
export class RestoreChoice {
  readonly offer: Restorable[];
  readonly #unticked = new Set<string>();

  constructor(offer: Restorable[]) {
    this.offer = offer;
  }

  get ids(): string[] {
    return this.offer.flatMap(({ id }) => (this.#unticked.has(id) ? [] : id));
  }

  toggle(id = ''): void {
    if (!this.#unticked.delete(id)) this.#unticked.add(id);
  }

  /** `pid` is the caller's, whose terminal gets the sessions that were not in tmux. */
  async restore(api: Api, words: BoardWords, pid?: number): Promise<string> {
    const { ids } = this;
    if (ids.length === 0) return words.restore.noneChosen;
    return restoreNewsOf(words, await api.call('restore', { body: { ids, pid } })).join('\n');
  }

  async dismiss(api: Api, words: BoardWords): Promise<string> {
    await api.call('dismissRestore', { body: { ids: this.offer.map(({ id }) => id) } });
    return words.restore.dismissed;
  }
}
