// We never write Claude's settings: `claude plugin` does.
import type { Profile } from '../facts.ts';
import type { Claude } from './program.ts';

const NAME = 'rookery';

/** Mods came earlier, but 2.1.336 can't draw the pane, and 2.1.330 lacks events that we need. */
export const OLDEST_FOR_PLUGIN = '2.1.340';

export interface Installed {
  /** The ids of all installed plugins with our name, whichever marketplace they came from. */
  plugins: { id: string; scope: string }[];
  /** The marketplace of our name, with its folder if it is one. */
  marketplace?: { path?: string };
}

export const OUR_PLUGIN = `${NAME}@${NAME}`;

export class ClaudePlugins {
  readonly #ask: (...args: string[]) => Promise<string>;

  /** `cwd` is to be in no project, whose own plugins are not ours to touch. */
  constructor(claude: Claude, profile: Profile, cwd: string) {
    this.#ask = (...args) => claude.ask(profile, args, cwd);
  }

  async claudeVersion(): Promise<string> {
    return /\d+\.\d+\.\d+/.exec(await this.#ask('--version'))?.[0] ?? '0';
  }

  async installed(): Promise<Installed> {
    const plugins: Installed['plugins'] = JSON.parse(await this.#ask('plugin', 'list', '--json'));
    const marketplaces: { name: string; path?: string }[] = JSON.parse(
      await this.#ask('plugin', 'marketplace', 'list', '--json'),
    );
    return {
      plugins: plugins.filter(({ id, scope }) => id.startsWith(`${NAME}@`) && scope === 'user'),
      marketplace: marketplaces.find(({ name }) => name === NAME),
    };
  }

  install = (folder: string) => this.#ask('plugin', 'install', NAME, '--marketplace', folder);

  async remove({ plugins, marketplace }: Installed): Promise<void> {
    for (const { id } of plugins) await this.#ask('plugin', 'uninstall', id);
    if (marketplace) await this.#ask('plugin', 'marketplace', 'remove', NAME);
  }
}
