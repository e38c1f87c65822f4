// Collects what it takes to put right the rows that an earlier release made of a transcript.
import { isShell } from '../redact/command.ts';
import type { ConversationEvent } from '../session/events.ts';
import { LONGEST_UNWATCHED_WAIT } from '../thresholds.ts';
import type { Corrections } from './facts.ts';
import type { Moment } from './interval-builder.ts';

export class CorrectionFinder {
  readonly found: Corrections = { notices: [], commands: [] };
  readonly #running = new Map<string | undefined, Corrections['commands'][number]>();

  add(event: ConversationEvent, { at, key }: Moment): void {
    if (event.kind === 'wake') this.found.notices.push({ at, key: key() });
    const ended = event.kind === 'result' && this.#running.get(event.callId);
    if (ended) ended.to = at;
    if (event.kind !== 'call' || !isShell(event.tool) || !event.input.command) return;
    const to = at + LONGEST_UNWATCHED_WAIT;
    const call = { from: at, to, shell: event.tool, text: event.input.command };
    this.#running.set(event.callId, call);
    this.found.commands.push(call);
  }
}
