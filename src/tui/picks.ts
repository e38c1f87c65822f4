import type { Session } from '../core/session/session.ts';

/** The rows that are picked, for one message or one mark. */
export class Picks {
  readonly #ids = new Set<string>();

  has = (id?: string) => id !== undefined && this.#ids.has(id);
  among = (sessions: Session[] = []) => sessions.filter(({ id }) => this.#ids.has(id));
  clear = () => this.#ids.clear();

  toggle({ id }: Session): void {
    if (!this.#ids.delete(id)) this.#ids.add(id);
  }

  drop(sessions: Session[]): void {
    for (const { id } of sessions) this.#ids.delete(id);
  }
}
