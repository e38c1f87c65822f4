// The empty, loading and error states that are shown in place of the board.
import { isLinkOutdated } from '../state/access.ts';
import { board } from '../state/board.ts';
import { words } from '../state/words.ts';

export function Locked() {
  const w = words.value;
  return (
    <div class="blank">
      <h1>{w.locked}</h1>
      {isLinkOutdated.value && <strong>{w.outdatedLink}</strong>}
      <p>{w.lockedAdvice}</p>
      <pre>rookery open</pre>
      <p>{w.fromClone}</p>
      <pre>npm start -- open</pre>
    </div>
  );
}

export function Empty() {
  const w = words.value;
  return (
    <div class="blank">
      <h2>{w.lookedIn}</h2>
      <dl class="facts">
        {board.value?.folders.map(({ kind, path, found }) => (
          <div key={path}>
            <dt>{w.folder[kind]}</dt>
            <dd>
              {path} <span class="note">{found ? w.found : w.notFound}</span>
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
