import { homedir } from 'node:os';
import { isAbsolute, resolve, sep } from 'node:path';
import { folderState, list } from '../../system/guarded-fs/index.ts';
import { nameOf } from '../keys.ts';
import { bold, dim, safe } from '../style.ts';
import { TextField, turned } from './fields.ts';

const OFFERS_SHOWN = 5;

const shortened = (path: string) =>
  safe(`${path}${sep}`.startsWith(homedir() + sep) ? `~${path.slice(homedir().length)}` : path);
const expanded = (typed: string) => resolve(typed.replace(/^~(?=$|[\\/])/, homedir));
const isFolder = async (typed: string) => (await folderState(expanded(typed))) === 'there';

/** A directory. It offers those of recent sessions, and then the ones that fit what is typed. */
export class FolderField extends TextField {
  #recent: string[] = [];
  #fitting?: string[];
  #completion?: string;
  #suggested = '';
  /** Set while the folders that fit are being looked up. */
  looking?: Promise<void>;

  constructor() {
    super();
    this.suggest(process.cwd());
  }

  /** Fills the field, unless the user has. */
  suggest(path: string): void {
    if (this.value !== this.#suggested) return;
    this.#suggested = shortened(path);
    this.value = this.#suggested;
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
    return this.#completion;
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
    else super.handleInput(data);
    if (this.value === before) return;
    [this.#completion, this.looking] = [undefined, undefined];
    if (key !== 'tab' && key !== 'down' && key !== 'up') this.looking = this.#fit(this.value);
  }

  async #fit(value: string): Promise<void> {
    const typed = value.trim();
    const [exists, starting] = await Promise.all([isFolder(typed), foldersStarting(typed)]);
    if (value !== this.value) return;
    const recent = this.#recent.filter((path) => path.toLowerCase().includes(typed.toLowerCase()));
    this.#fitting = typed ? [...new Set([...starting, ...recent])] : undefined;
    this.#completion = exists ? undefined : this.#fitting?.[0];
    this.looking = undefined;
  }
}

async function foldersStarting(typed: string): Promise<string[]> {
  const cut = Math.max(typed.lastIndexOf('/'), typed.lastIndexOf(sep)) + 1;
  const [parent, start] = [typed.slice(0, cut), typed.slice(cut).toLowerCase()];
  const fits = (name: string) =>
    name.toLowerCase().startsWith(start) &&
    (start !== '' || !name.startsWith('.')) &&
    // The field shows what it holds, and a terminal would obey these.
    !/\p{Cc}/u.test(name);
  const entries = (await list(expanded(parent)).catch(() => [])) ?? [];
  const folders = entries
    .filter(({ name, isFile }) => !isFile && fits(name))
    .map(async ({ name }) => ((await isFolder(parent + name)) ? [parent + name] : []));
  return (await Promise.all(folders)).flat().sort();
}
