import { sep } from 'node:path';
import type { Clock } from '../core/clock.ts';
import type { Conversations } from '../core/session/conversation.ts';
import type { AgentState } from '../core/session/snapshot.ts';
import { isFolder } from '../system/files.ts';
import { MissingFolders } from '../system/missing-folders.ts';
import type { Agent, Diagnosis, ReadOptions } from './agent.ts';
import type { AgentSetup, ListedAgent } from './list.ts';

const NOTHING: AgentState = {
  snapshots: [],
  notices: [],
  folders: [],
  usage: [],
  prChecks: new Map(),
};

/** Stands for an agent until its folder exists, so that those who don't use it load none of its code. */
export class LazyAgent implements Agent {
  readonly name: string;
  readonly #listed: ListedAgent;
  readonly #setup: AgentSetup;
  #loading?: Promise<Agent>;
  /** Set once it has been read, since only then can it give a state. */
  #agent?: Agent;
  #onChange?: () => void;
  #missing?: MissingFolders;

  constructor(name: string, listed: ListedAgent, setup: AgentSetup) {
    this.name = name;
    this.#listed = listed;
    this.#setup = setup;
  }

  /** `sift` is added as it loads, which is before it has listed or found any conversation. */
  readonly conversations: Conversations = {
    roots: () => [this.#setup.dir + sep],
    list: async (since) => (await this.#load())?.conversations.list(since) ?? [],
    of: async (...ids) => this.#agent?.conversations.of(...ids),
    subagentsOf: async (id) => (await this.#agent?.conversations.subagentsOf?.(id)) ?? [],
    read: async (...what) => (await this.#start()).conversations.read(...what),
  };

  get control() {
    return this.#agent?.control;
  }

  watch(onChange: () => void): void {
    this.#onChange = onChange;
    this.#missing = new MissingFolders(onChange);
  }

  poll = async (brief?: boolean) =>
    this.#agent?.poll(brief) ?? (!brief && isFolder(this.#setup.dir));

  async read(options?: ReadOptions): Promise<void> {
    const agent = await this.#load();
    this.#missing?.await(agent ? [] : [this.#setup.dir]);
    await agent?.read(options);
    this.#agent = agent;
  }

  stateAt = (clock: Clock) => this.#agent?.stateAt(clock) ?? NOTHING;
  diagnose = (): Diagnosis => this.#agent?.diagnose() ?? { versions: [], counts: [] };

  close(): void {
    this.#missing?.await([]);
    this.#agent?.close();
  }

  #load = () => this.#loading ?? (isFolder(this.#setup.dir) ? this.#start() : undefined);

  #start(): Promise<Agent> {
    this.#loading ??= this.#listed.load().then(({ createAgent }) => {
      const agent = createAgent(this.#setup);
      const { conversations: own } = agent;
      this.conversations.sift = own.sift?.bind(own);
      if (this.#onChange) agent.watch(this.#onChange);
      return agent;
    });
    return this.#loading;
  }
}
