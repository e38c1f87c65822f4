import { dotted } from '../../text/phrases.ts';
import { Button } from '../parts/Button.tsx';
import { searching, searchWords, visit } from './state.ts';
import './match-bar.css';

/** In the panel of a conversation that a search has opened. */
export function MatchBar() {
  const w = searchWords.value;
  const { matches, index = 0, opening } = visit.value ?? {};
  if (opening?.from === undefined) return null;
  const isAlone = !matches || matches.length < 2;
  return (
    <div class="match-bar">
      <span class="clip" role="status">
        {dotted(matches && w.match(index + 1, matches.length), opening.subagent && w.inSubagent)}
      </span>
      <Button look="quiet" hotkey="[" disabled={isAlone} onClick={() => searching.step(-1)}>
        {w.previousMatch}
      </Button>
      <Button look="quiet" hotkey="]" disabled={isAlone} onClick={() => searching.step(1)}>
        {w.nextMatch}
      </Button>
    </div>
  );
}
