// A search as the user types it, and the way from a result to its conversation.
import { type Findings, NO_FINDINGS, withNews } from '../core/search/findings.ts';
import { parseQuery, type Term } from '../core/search/query.ts';
import { splitAtMatches } from '../core/search/snippet.ts';
import type { SearchResult, Session } from '../core/session/session.ts';
import type { SearchWords } from '../text/en/search.ts';
import { type Api, Refusal } from './api.ts';
import type { Commands } from './commands.ts';
import type { Opening } from './reading.ts';
import { askToSearch } from './search.ts';

/** Each search starts a process on every machine, so it waits for a pause in the typing. */
const PAUSE = 150;
const PAGE = 30;
const MOST_MATCHES = 1000;

/** A result's conversation, open at one of the messages that match. */
export interface Visit {
  session: Session;
  opening: Opening;
  /** The oldest first. Absent until they are known, or if only a title or the like matched. */
  matches?: SearchResult[];
  index: number;
}

/** Why a search was refused or broke off, in the user's words. Empty if it did neither. */
export function failureOf(
  words: SearchWords,
  failure: unknown,
  { explain }: Pick<Commands, 'explain'>,
) {
  if (!failure) return '';
  return failure instanceof Refusal ? explain(failure) : words.brokeOff;
}

export class Searching {
  /** Absent while nothing is typed. */
  findings?: Findings;
  /** A `Refusal` says why it was not run. Anything else broke it off. */
  failure?: unknown;
  visit?: Visit;
  readonly #hub: { api: Api };
  readonly #onChange: () => void;
  #typed = '';
  #terms: Term[] = [];
  #limit = PAGE;
  #timer?: ReturnType<typeof setTimeout>;
  #running?: AbortController;
  #visiting?: AbortController;

  constructor(hub: { api: Api }, onChange: () => void) {
    this.#hub = hub;
    this.#onChange = onChange;
  }

  /** Splits a text into pieces, of which every second one is a match. */
  mark = (text: string) => splitAtMatches(text, this.#terms);

  /** Ends the search before, and starts another unless more is typed. */
  type(text: string): void {
    const typed = text.trim();
    if (typed === this.#typed) return;
    clearTimeout(this.#timer);
    this.#running?.abort();
    this.leave();
    const query = parseQuery(typed, Date.now());
    [this.#typed, this.#limit] = [typed, PAGE];
    this.#terms = typeof query === 'string' ? [] : query.terms;
    this.findings = typed ? NO_FINDINGS : undefined;
    this.failure = typed && typeof query === 'string' ? new Refusal(400, query) : undefined;
    if (typed && !this.failure) this.#timer = setTimeout(() => this.#run(), PAUSE);
    this.#onChange();
  }

  showMore(): void {
    if (!this.findings?.hasMore || this.findings.progress !== undefined) return;
    this.#limit *= 3;
    this.findings = { ...this.findings, progress: 0 };
    this.#run();
    this.#onChange();
  }

  /** Its row, which the hub makes even if it has left the board. */
  sessionOf = ({ id }: SearchResult) => this.#hub.api.call('session', { id });

  /** Sets `visit`, unless another is asked for meanwhile. It rejects if the hub refuses. */
  async read(result: SearchResult): Promise<void> {
    this.#visiting?.abort();
    this.#visiting = new AbortController();
    const { signal } = this.#visiting;
    const session = await this.sessionOf(result);
    if (signal.aborted) return;
    const visit = { session, opening: this.#openingAt(result), index: 0 };
    this.visit = visit;
    this.#onChange();
    // Without the others, the conversation is still open at this one.
    if (result.position !== null) this.#findMatches(visit, result, signal).catch(() => {});
  }

  /** To a later or an earlier match, going round at the ends. */
  step(by: 1 | -1): void {
    const { visit } = this;
    if (!visit?.matches) return;
    const index = (visit.index + by + visit.matches.length) % visit.matches.length;
    this.visit = { ...visit, index, opening: this.#openingAt(visit.matches[index]) };
    this.#onChange();
  }

  leave(): void {
    this.#visiting?.abort();
    this.visit = undefined;
  }

  async #run(): Promise<void> {
    this.#running = new AbortController();
    const [{ signal }, limit] = [this.#running, this.#limit];
    const shown = this.findings?.results ?? [];
    let findings = NO_FINDINGS;
    try {
      for await (const news of askToSearch(this.#hub.api, { query: this.#typed, limit }, signal)) {
        if (signal.aborted) return;
        findings = withNews(findings, news, limit);
        // A search for more finds the same ones first, and they stay on show meanwhile.
        const isBehind = news.type !== 'done' && findings.results.length < shown.length;
        this.findings = isBehind ? { ...findings, results: shown } : findings;
        this.#onChange();
      }
    } catch (error) {
      if (signal.aborted) return;
      this.failure = error;
      this.#onChange();
    }
  }

  async #findMatches(visit: Visit, first: SearchResult, signal: AbortSignal): Promise<void> {
    const body = { query: this.#typed, within: first.id, limit: MOST_MATCHES };
    const matches = [first];
    for await (const news of askToSearch(this.#hub.api, body, signal)) {
      if (news.type !== 'result') continue;
      const { position, subagent } = news.result;
      if (position !== first.position || subagent !== first.subagent) matches.push(news.result);
    }
    if (signal.aborted) return;
    matches.sort((a, b) => a.at - b.at || (a.position ?? 0) - (b.position ?? 0));
    this.visit = { ...visit, matches, index: matches.indexOf(first) };
    this.#onChange();
  }

  #openingAt(match?: SearchResult): Opening {
    const terms = this.#terms;
    return {
      from: match?.position ?? undefined,
      subagent: match?.subagent ?? undefined,
      mark: (text) => splitAtMatches(text, terms),
    };
  }
}
