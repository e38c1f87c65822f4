import { join } from 'node:path';
import { same } from '../../core/board/changes.ts';
import type { Clock } from '../../core/clock.ts';
import { Memo } from '../../core/incremental/memo.ts';
import type { Conversations } from '../../core/session/conversation.ts';
import type { Notice } from '../../core/session/session.ts';
import type { AgentState } from '../../core/session/snapshot.ts';
import { BOOTED_AT } from '../../system/process-table.ts';
import type { Agent, Diagnosis, ReadOptions } from '../agent.ts';
import type { AgentSetup } from '../list.ts';
import { sessionsIn } from './layout.ts';
import { conversationsIn } from './log/conversations.ts';
import { snapshotOf } from './snapshot.ts';
import { cwdOf, holderOf, Source } from './source.ts';

export const createAgent = (setup: AgentSetup): Agent => new CopilotAgent(setup);

/** GitHub Copilot CLI, from its event logs and lock files. It can only be looked at and resumed. */
class CopilotAgent implements Agent {
  readonly name = 'copilot';
  readonly conversations: Conversations;
  readonly #source: Source;
  readonly #home: { dir: string; isUsual: boolean };
  readonly #snapshots = new Memo(snapshotOf, same);

  constructor({ dir, where }: AgentSetup) {
    this.#home = { dir, isUsual: dir === join(where.home, '.copilot') };
    this.#source = new Source(dir, where.roots);
    this.conversations = conversationsIn(dir);
  }

  watch = (onChange: () => void) => this.#source.watch(onChange);
  poll = (brief?: boolean) => this.#source.poll(brief);
  read = (options?: ReadOptions) => this.#source.read(options);
  close = () => this.#source.close();

  stateAt(clock: Clock): AgentState {
    const { sessions, projects, unreadable, unwatchedFolders, hasSessions } = this.#source;
    // Each start leaves a folder behind, even with no prompt.
    const shown = [...sessions.values()].filter((one) => one.log ?? holderOf(one));
    const snapshots = shown.map((one) => {
      const project = projects.names.get(cwdOf(one) ?? '');
      const inputs = { ...one, ...this.#home, project, bootedAt: BOOTED_AT };
      return this.#snapshots.of(one.id, inputs, clock);
    });
    this.#snapshots.keepOnly(shown);
    const notices: Notice[] = [
      { code: 'files-unreadable', count: unreadable.size },
      { code: 'not-watching', count: unwatchedFolders },
    ];
    return {
      snapshots,
      notices: notices.filter(({ count }) => count > 0),
      folders: [{ kind: 'transcripts', path: sessionsIn(this.#home.dir), found: hasSessions }],
      usage: [],
      prChecks: new Map(),
    };
  }

  diagnose(): Diagnosis {
    const sessions = [...this.#source.sessions.values()];
    const logs = sessions.flatMap(({ log }) => log ?? []);
    return {
      versions: logs.flatMap(({ origin }) => origin.version ?? []),
      counts: [
        ['locks', sessions.filter(({ lock }) => lock).length],
        ['alive', sessions.filter(({ lock }) => lock?.holder).length],
        ['transcripts', logs.length],
        ['unreadableFiles', this.#source.unreadable.size],
        ['skippedLines', logs.reduce((sum, log) => sum + log.skippedLines, 0)],
      ],
    };
  }
}
