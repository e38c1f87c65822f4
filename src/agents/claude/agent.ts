import { join } from 'node:path';
import type { Clock } from '../../core/clock.ts';
import type { Conversations } from '../../core/session/conversation.ts';
import type { Agent, Diagnosis, ReadOptions } from '../agent.ts';
import type { AgentControl } from '../control.ts';
import type { SourceConfig } from '../source-config.ts';
import { controlOf } from './control/control.ts';
import type { Claude } from './control/program.ts';
import type { Facts } from './facts.ts';
import { ClaudeSnapshots } from './session/snapshots.ts';
import type { Source } from './source.ts';
import { conversationsIn } from './transcript/conversations.ts';

/** As `AgentControl.send`, by the id that the session's plugin reports. */
export type PromptSession = (sessionId: string, text: string) => Promise<boolean>;

/** Claude Code, in a terminal, an editor, the desktop app or the background. */
export class ClaudeAgent implements Agent {
  readonly name = 'claude';
  readonly conversations: Conversations;
  readonly control?: AgentControl;
  readonly #source: Source;
  readonly #snapshots: ClaudeSnapshots;
  #facts?: Facts;

  /** With no `claude` to run, its sessions can only be looked at. */
  constructor(source: Source, where: SourceConfig, claude?: Claude, prompt?: PromptSession) {
    this.#source = source;
    this.#snapshots = new ClaudeSnapshots(join(where.home, '.claude'));
    const recordsOf = (id: string) => known(this.#snapshots.recordsOf(id));
    this.conversations = conversationsIn(where, (id) => recordsOf(id).file?.path);
    const send = async (id: string, text: string) => {
      const { report } = recordsOf(id);
      return report && prompt ? prompt(report.sessionId, text) : false;
    };
    this.control = claude && { ...controlOf(claude, where, recordsOf), send };
  }

  watch = (onChange: () => void) => this.#source.watch(onChange);
  poll = (brief?: boolean) => this.#source.poll(brief);
  close = () => this.#source.close();

  async read(options?: ReadOptions): Promise<void> {
    this.#facts = await this.#source.read(options);
  }

  stateAt = (clock: Clock) => this.#snapshots.stateOf(known(this.#facts), clock);

  diagnose(): Diagnosis {
    const facts = known(this.#facts);
    const { entries, transcripts } = facts;
    const versions = new Map(transcripts.map(({ id, transcript }) => [id, transcript.version]));
    for (const { sessionId, version } of entries) if (version) versions.set(sessionId, version);
    return {
      versions: [...versions.values()].flatMap((version) => version ?? []),
      counts: [
        ['entries', entries.length],
        ['alive', entries.filter(({ process }) => process === 'alive').length],
        ['transcripts', transcripts.length],
        ['jobs', facts.jobs.length],
        ['records', facts.records.length],
        ['unreadableFiles', facts.unreadableFiles],
        ['skippedLines', facts.skippedLines],
        ['unknownRecords', facts.unknownRecords],
      ],
    };
  }
}

/** Callers ask only about what the last state held, so a miss is a fault in Rookery. */
function known<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error('Asked about something that has not been read');
  return value;
}
