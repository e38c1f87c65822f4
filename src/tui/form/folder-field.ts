import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, resolve, sep } from 'node:path';
import { nameOf } from '../keys.ts';
import { bold, dim, safe } from '../style.ts';
import { TextField, turned } from './fields.ts';

const OFFERS_SHOWN = 5;

const shortened = (path: string) =>
  safe(`${path}${sep}`.startsWith(homedir() + sep) ? `~${path.slice(homedir().length)}` : path);
const expanded = (typed: string) => resolve(typed.replace(/^~(?=$|[\\/])/, homedir));
/** With a separator after it, a file's path names nothing. */
const isFolder = (typed: string) => existsSync(expanded(typed) + sep);

/** A directory. It offers those of recent sessions, and then the ones that fit what is typed. */
export class FolderField extends TextField {
  #recent: string[] = [];
  #fitting?: string[];

  constructor() {
    super();
    this.value = shortened(process.cwd());
  }

  set recent(paths: string[]) {
    this.#recent = paths.map(shortened);
  }

  get offers(): string[] {
    return this.#fitting ?? this.#recent;
  }

  /** For the hub. Only this process knows where a relative path starts from. */
  get path(): string {
    const typed = this.value.trim();
    return !typed || /^["'~]/.test(typed) || isAbsolute(typed) ? typed : resolve(typed);
  }

  /** What Tab would make of it. A folder that exists is left alone, so that Tab moves on. */
  get completion(): string | undefined {
    return isFolder(this.value.trim()) ? undefined : this.#fitting?.[0];
  }

  renderOffers(): string[] {
    const first = Math.max(0, this.offers.indexOf(this.value) + 1 - OFFERS_SHOWN);
    return this.offers
      .slice(first, first + OFFERS_SHOWN)
      .map((offer) => (offer === this.value ? bold : dim)(safe(offer)));
  }

  override handleInput(data: string): void {
    const [key, before] = [nameOf(data), this.value];
    if (key === 'tab') this.value = this.completion ?? before;
    else if (key === 'down') this.value = turned(this.offers, before, 1);
    else if (key === 'up') this.value = turned(this.offers, before, -1);
    else {
      super.handleInput(data);
      if (this.value !== before) this.#fitting = this.#fitFor(this.value.trim());
    }
  }

  #fitFor(typed: string): string[] | undefined {
    if (!typed) return undefined;
    const recent = this.#recent.filter((path) => path.toLowerCase().includes(typed.toLowerCase()));
    return [...new Set([...foldersStarting(typed), ...recent])];
  }
}

function foldersStarting(typed: string): string[] {
  const cut = Math.max(typed.lastIndexOf('/'), typed.lastIndexOf(sep)) + 1;
  const [parent, start] = [typed.slice(0, cut), typed.slice(cut).toLowerCase()];
  const fits = (name: string) =>
    name.toLowerCase().startsWith(start) &&
    (start !== '' || !name.startsWith('.')) &&
    // The field shows what it holds, and a terminal would obey these.
    !/\p{Cc}/u.test(name);
  try {
    return readdirSync(expanded(parent), { withFileTypes: true })
      .filter((entry) => !entry.isFile() && fits(entry.name))
      .map(({ name }) => parent + name)
      .filter(isFolder)
      .sort();
  } catch {
    // Half a path often names nothing yet.
    return [];
  }
}
