import { join } from 'node:path';
import * as v from 'valibot';
import { ALERT_KINDS } from '../core/alerts/alert.ts';
import type { AlertRecord } from '../core/alerts/alerter.ts';
import { readSmallFile } from './small-file.ts';
import { writePrivateFile } from './state-folder.ts';

const LARGEST = 2 ** 20;
const time = v.optional(v.number());
const Records = v.array(
  v.object({
    id: v.string(),
    state: v.picklist(['working', 'waiting', 'error', 'idle']),
    since: v.number(),
    kind: v.picklist(ALERT_KINDS),
    worked: time,
    pushAt: time,
    remindAt: time,
  }),
);

/** The pushes and reminders that one hub leaves to the next. Losing the file loses only those. */
export class AlertStore {
  readonly #path: string;
  #saved = '[]';

  constructor(stateDir: string) {
    this.#path = join(stateDir, 'alerts.json');
  }

  read(): AlertRecord[] {
    try {
      this.#saved = `${readSmallFile(this.#path, LARGEST)}`;
      return v.parse(Records, JSON.parse(this.#saved));
    } catch {
      return [];
    }
  }

  save(records: AlertRecord[]): void {
    const json = JSON.stringify(records);
    try {
      if (json !== this.#saved) writePrivateFile(this.#path, json);
      this.#saved = json;
    } catch {
      // A full disk must not silence an alert.
    }
  }
}
