import type { SessionReport } from '../src/protocol/plugin.ts';
import type { PermissionRequest, State, ToolCall, Usage } from './engine.ts';
import type { Host } from './host.ts';

export interface OpenCall {
  event: ToolCall;
  at: number;
  asks: boolean;
  /** Aborted once the call has been allowed or refused, wherever that was done. */
  decided: AbortController;
}

/** What this session's events add up to. A report is built field by field, so that no text gets into it. */
export class Reporter {
  state: State & { statusAt: number } = { status: 'idle', statusAt: Date.now() };
  onChange = () => {};
  readonly subagents = new Set<string>();
  readonly tasks = new Map<string, 'open' | 'done'>();
  lastTurn: Pick<SessionReport, 'shells' | 'failure'> = {};
  measuredAt?: number;
  readonly #calls = new Map<string, OpenCall>();
  #restedAt = 0;
  #compaction?: { occasion: string; size?: number };

  /** Whether a foreground subagent is running. A background one's call would have returned at once. */
  get awaitsSubagent(): boolean {
    return [...this.#calls.values()].some(({ event }) => event.tool === 'Agent');
  }

  noteState({ status, waitingFor }: State): void {
    if (status === this.state.status && waitingFor === this.state.waitingFor) return;
    this.state = { status, waitingFor, statusAt: Date.now() };
    if (status !== 'idle') return;
    this.#restedAt = Date.now();
    // A subagent that is killed never says that it has stopped.
    this.subagents.clear();
  }

  noteCall(event: ToolCall): void {
    const call = { event, at: Date.now(), asks: false, decided: new AbortController() };
    this.#calls.set(event.tool_use_id, call);
  }

  noteDecided({ tool_use_id: id }: ToolCall): void {
    const call = this.#calls.get(id);
    if (call) call.asks = false;
    call?.decided.abort();
  }

  noteEnd(event: ToolCall): void {
    this.noteDecided(event);
    this.#calls.delete(event.tool_use_id);
  }

  /** The request doesn't name its call, so among several of one tool it is told by its arguments. */
  noteAsking({ tool_name, tool_input, agent_id }: PermissionRequest): OpenCall | undefined {
    const candidates = [...this.#calls.values()].filter(
      ({ event, asks, decided }) =>
        event.tool === tool_name && event.agentId === agent_id && !asks && !decided.signal.aborted,
    );
    const texts = Object.entries(tool_input).filter(([, value]) => typeof value === 'string');
    const isSame = ({ event }: OpenCall) => texts.every(([name, value]) => event[name] === value);
    const call = candidates.length > 1 ? candidates.find(isSame) : candidates[0];
    if (call) call.asks = true;
    this.onChange();
    return call;
  }

  async report(host: Host): Promise<SessionReport> {
    const { context, cost, promptCache, rateLimits } = await host.usage();
    const { tokens, window } = context;
    const done = [...this.tasks.values()].filter((task) => task === 'done').length;
    return {
      sessionId: await host.sessionId(),
      configDir: await host.configDir(),
      context: { tokens, window, compactWindow: await this.#compactWindow(host, context) },
      costUsd: cost?.usd,
      cacheExpiresAt: promptCache?.expiresAt,
      limits: rateLimits,
      limitsAt: this.measuredAt,
      ...this.state,
      ...this.lastTurn,
      calls: [...this.#calls].map(([id, { event, at, asks }]) => {
        return { id, tool: event.tool, at, subagent: event.agentId !== undefined, asks };
      }),
      subagents: this.subagents.size,
      tasks: this.tasks.size > 0 ? { done, total: this.tasks.size } : undefined,
    };
  }

  /** Reading the window delays the session, so a turn reads it only after its first reply. */
  async #compactWindow(host: Host, { window, tokens }: Usage['context']) {
    const occasion = `${window} ${tokens === undefined} ${this.#restedAt}`;
    if (this.#compaction?.occasion !== occasion) {
      this.#compaction = { occasion, size: await host.compactWindow().catch(() => undefined) };
    }
    return this.#compaction.size;
  }
}
