import { Refusal } from '../../client/api.ts';
import type { Opening } from '../../client/reading.ts';
import { Searching } from '../../client/searching.ts';
import type { SearchResult, Session } from '../../core/session/session.ts';
import { SEARCH_WORDS, type SearchWords } from '../../text/search-phrases.ts';
import type { Inbox } from '../inbox.ts';

/** Carries the filter's words on into the conversations, and a result into the conversation pane. */
export class InboxSearch {
  readonly searching: Searching;
  readonly words: SearchWords;
  readonly #inbox: Inbox;
  /** The id of the result that the pane shows, or is about to. */
  #visited?: string;
  #opening?: Opening;

  constructor(inbox: Inbox) {
    this.#inbox = inbox;
    this.words = SEARCH_WORDS[inbox.words.locale.startsWith('ja') ? 'ja' : 'en'];
    this.searching = new Searching(inbox.hub, () => this.#show());
  }

  /** Keeps the search and the pane in step with the list. `unasked` is as the pane takes it. */
  follow(unasked = false): void {
    const { listing, conversation, commands, board } = this.#inbox;
    const { searching } = this;
    searching.type(listing.query);
    const result = listing.currentResult;
    if (result && result === listing.results.at(-1) && !unasked) searching.showMore();
    const shown = conversation.isOpen && !result?.gone ? result : undefined;
    if (shown?.id !== this.#visited) {
      this.#visited = shown?.id;
      searching.leave();
      conversation.follow(undefined);
      if (shown) commands.attempt(searching.read(shown));
    }
    const visited = searching.visit?.session;
    const latest = visited && (board?.sessions.find(({ id }) => id === visited.id) ?? visited);
    conversation.follow(shown ? latest : listing.current?.session, unasked);
  }

  read({ gone }: SearchResult): void {
    if (gone) this.#inbox.say(this.words.goneAdvice);
    else this.#inbox.conversation.isOpen = true;
  }

  /** Acts on the session under the cursor, be that on a row or on a result. */
  onCurrent(act: (session: Session) => unknown): unknown {
    const { listing, commands } = this.#inbox;
    const [session, result] = [listing.current?.session, listing.currentResult];
    if (!result) return session && act(session);
    return this.searching.sessionOf(result).then(act, (error) => {
      const isGone = result.gone && error instanceof Refusal;
      this.#inbox.say(isGone ? this.words.goneAdvice : commands.explain(error));
    });
  }

  #show(): void {
    const { listing, conversation, screen } = this.#inbox;
    const { findings, visit } = this.searching;
    listing.showResults(findings?.results ?? []);
    if (!findings?.results[0]) this.#visited = undefined;
    if (visit && visit.opening !== this.#opening) conversation.show(visit.session, visit.opening);
    this.#opening = visit?.opening;
    this.follow(true);
    screen.draw();
  }
}
