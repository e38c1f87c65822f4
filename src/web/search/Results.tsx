import { failureOf } from '../../client/searching.ts';
import type { SearchResult } from '../../core/session/session.ts';
import { dotted } from '../../text/phrases.ts';
import {
  agentNameOf,
  dateOf,
  mixesAgents,
  remarksOf,
  speakerOf,
  tallyOf,
} from '../../text/search-phrases.ts';
import { commands, openLabel } from '../commands/surface.ts';
import { Button } from '../parts/Button.tsx';
import { byId, sessions } from '../state/board.ts';
import { useWhether } from '../state/cursor.ts';
import { mayRead, onPhone } from '../state/hello.ts';
import { chosenResult, isSearching } from '../state/search.ts';
import { words } from '../state/words.ts';
import { choose, elementIdOf, goToResults, read, run } from './commands.ts';
import { failure, findings, results, searching, searchWords } from './state.ts';
import './results.css';

/** What the filter's words found in the conversations, below the rows that they match. */
export function Results() {
  const w = searchWords.value;
  const found = findings.value;
  if (!isSearching.value) return null;
  const isUnderWay = found?.progress !== undefined && !failure.value;
  const isEmpty = found && found.progress === undefined && results.value.length === 0;
  const namesAgent = mixesAgents(results.value, sessions.value);
  const remarks = [
    !mayRead && w.notFromPhone,
    failureOf(w, failure.value, commands),
    isEmpty && w.nothing,
    ...(found ? remarksOf(w, found) : []),
  ];
  return (
    <section class="results" aria-label={w.heading} aria-busy={isUnderWay}>
      <header>
        <h2>{w.heading}</h2>
        <span class="note">{!isEmpty && tally()}</span>
        {isUnderWay && <progress class="flat" aria-label={w.heading} value={found.progress} />}
      </header>
      <div role="status">{remarks.map((remark) => remark && <p key={remark}>{remark}</p>)}</div>
      <ul>
        {results.value.map((result) => (
          <Result key={result.id} result={result} namesAgent={namesAgent} />
        ))}
      </ul>
      {found && (
        <footer>
          {found.hasMore && <Button onClick={() => searching.showMore()}>{w.showMore}</Button>}
          <span class="note">{w.tips}</span>
        </footer>
      )}
    </section>
  );
}

function tally(): string {
  const found = !failure.value && findings.value;
  return found ? tallyOf(searchWords.value, { ...found, results: results.value }) : '';
}

/** The way to the results, from the head of a long list or from a view that has no room for them. */
export function Tally() {
  const text = tally();
  if (!text) return null;
  return (
    // A screen reader would otherwise speak each step of the progress.
    <button
      type="button"
      class="link"
      aria-busy={findings.value?.progress !== undefined}
      onClick={goToResults}
    >
      {searchWords.value.heading}: {text}
    </button>
  );
}

function Result({ result, namesAgent }: { result: SearchResult; namesAgent: boolean }) {
  const w = searchWords.value;
  const { id, title, host, project, at, snippet, gone } = result;
  const isChosen = useWhether(() => chosenResult.value === id, id);
  const session = byId.value.get(id);
  const isSaid = snippet && (result.from || snippet !== title);
  return (
    <li class="result" aria-current={isChosen || undefined} onFocusIn={() => choose(result)}>
      <button type="button" id={elementIdOf(id)} onClick={() => read(result)}>
        <b class="clip">
          <Marked text={title} />
        </b>{' '}
        <span class="place note clip">
          {dotted(host, namesAgent && agentNameOf(result), project, gone && w.gone)}
        </span>{' '}
        <time class="time">{dateOf(w, at, Date.now())}</time>{' '}
        {isSaid && (
          <span class="snippet">
            <span class="note">{speakerOf(w, result)}</span>
            <Marked text={snippet} />
          </span>
        )}
      </button>
      {!onPhone && (session || !gone) && (
        <Button hotkey={isChosen ? 'o' : undefined} onClick={() => run('open', result)}>
          {session ? openLabel(session) : words.value.action.resume}
        </Button>
      )}
    </li>
  );
}

function Marked({ text }: { text: string }) {
  return (
    <>{searching.mark(text).map((piece, index) => (index % 2 ? <mark>{piece}</mark> : piece))}</>
  );
}
