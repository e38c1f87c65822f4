import { join } from 'node:path';
import { same } from '../../core/board/changes.ts';
import type { Clock } from '../../core/clock.ts';
import { Memo } from '../../core/incremental/memo.ts';
import type { Conversations } from '../../core/session/conversation.ts';
import type { Notice } from '../../core/session/session.ts';
import type { AgentState } from '../../core/session/snapshot.ts';
import { isOlder } from '../../core/version.ts';
import { BOOTED_AT } from '../../system/process-table.ts';
import type { Agent, Diagnosis, ReadOptions } from '../agent.ts';
import type { AgentControl } from '../control.ts';
import type { AgentSetup } from '../list.ts';
import { controlOf } from './control/control.ts';
import type { Home } from './program.ts';
import { conversationsIn } from './rollout/conversations.ts';
import { placesIn } from './rollout/layout.ts';
import { snapshotOf } from './session/snapshot.ts';
import { cwdOf, type Family, isLive } from './session/thread.ts';
import { currentUsage } from './session/usage.ts';
import { Source } from './source.ts';

/** An editor or an app may bring an older Codex into a folder that has locks. */
const TAKES_LOCKS_SINCE = '0.147.0';

export const createAgent = (setup: AgentSetup): Agent => new CodexAgent(setup);

/** Codex: on its daemon, in a process of its own, or as `codex exec`. */
class CodexAgent implements Agent {
  readonly name = 'codex';
  readonly conversations: Conversations;
  readonly control?: AgentControl;
  readonly #takesAnswers: boolean;
  readonly #source: Source;
  readonly #home: Home;
  readonly #snapshots = new Memo(snapshotOf, same);

  constructor({ dir, where, mayAct, takesAnswers }: AgentSetup) {
    this.#home = { dir, isUsual: dir === join(where.home, '.codex') };
    this.#source = new Source(dir, where.roots);
    this.#takesAnswers = takesAnswers;
    this.control = mayAct ? controlOf(this.#home, this.#source.observer) : undefined;
    this.conversations = conversationsIn(dir, {
      pathOf: this.#source.index.pathOf,
      subagentsOf: (id) => this.#familyOf(id)?.subagents.map((one) => one.id) ?? [],
    });
  }

  watch = (onChange: () => void) => this.#source.watch(onChange);
  poll = (brief?: boolean) => this.#source.poll(brief);
  read = (options?: ReadOptions) => this.#source.read(options);
  close = () => this.#source.close();

  stateAt(clock: Clock): AgentState {
    const { families, index, projects, hasLocks, hasRollouts } = this.#source;
    const snapshots = families.map((family) => {
      const { id, rollout, lock, told, terminal, sighting, name, subagents } = family;
      const version = rollout?.head.version ?? TAKES_LOCKS_SINCE;
      // biome-ignore format: a list
      const inputs = {
        id, rollout, lock, told, terminal, sighting, name, subagents,
        project: projects.names.get(cwdOf(family) ?? ''),
        takesLocks: hasLocks && !isOlder(version, TAKES_LOCKS_SINCE),
        bootedAt: BOOTED_AT,
        home: this.#home,
        takesAnswers: this.#takesAnswers,
      };
      return this.#snapshots.of(id, inputs, clock);
    });
    this.#snapshots.keepOnly(families);
    return {
      snapshots,
      notices: this.#notices().filter(({ count }) => count > 0),
      folders: [
        { kind: 'transcripts', path: placesIn(this.#home.dir).sessions, found: hasRollouts },
      ],
      usage: currentUsage(index.rollouts.values(), clock),
      prChecks: new Map(),
    };
  }

  diagnose(): Diagnosis {
    const { families, index } = this.#source;
    const rollouts = [...index.rollouts.values()];
    const sum = (name: 'skippedLines' | 'unknownRecords') =>
      rollouts.reduce((total, rollout) => total + rollout[name], 0);
    return {
      versions: families.flatMap(({ rollout }) => rollout?.head.version ?? []),
      counts: [
        ['locks', families.filter(({ lock }) => lock).length],
        ['alive', families.filter(isLive).length],
        ['loaded', families.filter(({ told }) => told).length],
        ['transcripts', rollouts.length],
        ['unreadableFiles', index.unreadable.size],
        ['skippedLines', sum('skippedLines')],
        ['unknownRecords', sum('unknownRecords')],
      ],
    };
  }

  #familyOf = (id: string): Family | undefined =>
    this.#source.families.find((one) => one.id === id);

  #notices(): Notice[] {
    const { observer, index, unwatchedFolders } = this.#source;
    return [
      { code: 'daemon-unreadable', count: Number(observer.isConfused), path: 'Codex' },
      { code: 'files-unreadable', count: index.unreadable.size },
      { code: 'not-watching', count: unwatchedFolders },
    ];
  }
}
