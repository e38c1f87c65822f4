import { useLayoutEffect, useMemo } from 'preact/hooks';
import { allSuggestedPicked, suggested, toggleSuggested } from '../commands/archive.ts';
import { readAll } from '../commands/mark.ts';
import { Button } from '../parts/Button.tsx';
import { Icon } from '../parts/Icon.tsx';
import { restoreFocus } from '../state/focus.ts';
import { holdStill, latestOf, letGo } from '../state/steady.ts';
import { projectName, words } from '../state/words.ts';
import { type Fold, type Item, PAGE, type Shelf } from './outline.ts';
import { Row } from './Row.tsx';
import { closeFold, openFolds, shelves, showMore } from './shown.ts';

export function List() {
  useLayoutEffect(restoreFocus);
  return (
    <div class="list" onPointerMove={holdStill} onPointerLeave={letGo}>
      {shelves.value.map((shelf) => (
        <Pile key={shelf.name} shelf={shelf} />
      ))}
    </div>
  );
}

const toggle = (key: string, open: boolean) => (open ? closeFold(key) : openFolds([key]));

function Pile({ shelf: { name, count, open, items, more } }: { shelf: Shelf }) {
  const w = words.value;
  const label = name === 'snoozed' ? w.snoozed : w.pile[name];
  return (
    <section
      id={`pile-${name}`}
      class="pile"
      data-pile={name}
      data-empty={count === 0}
      aria-label={label}
    >
      <header>
        <h2>
          <button type="button" aria-expanded={open} onClick={() => toggle(name, open)}>
            <Icon name="chevron" />
            {label} <span class="count">{count}</span>
          </button>
        </h2>
        <span class="hint">{w.hint[name]}</span>
        {name === 'unread' && count > 0 && (
          <Button look="quiet" onClick={readAll}>
            {w.action.readAll}
          </Button>
        )}
        {name === 'archive' && <PickSuggested />}
      </header>
      {runsOf(items).map(([key, run]) => (
        <Run key={key} items={run} />
      ))}
      {more > 0 && (
        <p class="more">
          {more > PAGE && <Button onClick={() => showMore(name)}>{w.showMore(PAGE)}</Button>}
          <Button onClick={() => showMore(name, count)}>{w.showAll(count)}</Button>
        </p>
      )}
    </section>
  );
}

const LONGEST_RUN = 100;
/** A guess, for a run that has not been on the screen yet. */
const ROW_HEIGHT = 61;

/** The loose rows, then each fold with its own, by a key that lasts while others come and go. */
function runsOf(items: Item[]): [string, Item[]][] {
  const runs = new Map<string, Item[]>();
  let [fold, place] = ['', 0];
  for (const item of items) {
    if (item.kind === 'fold') [fold, place] = [item.fold.key, 0];
    const key = `${Math.floor(place++ / LONGEST_RUN)} ${fold}`;
    if (!runs.get(key)?.push(item)) runs.set(key, [item]);
  }
  return [...runs];
}

/** A list of its own, so that the browser can pass over all of it while it is off the screen. */
function Run({ items }: { items: Item[] }) {
  const draw = () => (
    <ul class="run" style={{ containIntrinsicHeight: `auto ${items.length * ROW_HEIGHT}px` }}>
      {items.map((item) =>
        item.kind === 'row' ? (
          <Row key={item.session.id} session={latestOf(item.session)} grouped={item.grouped} />
        ) : (
          <FoldLine key={item.fold.key} {...item} />
        ),
      )}
    </ul>
  );
  // A change to one row leaves the other runs as they were, and Preact skips what it has seen.
  const shown = items.map((item) =>
    item.kind === 'row' ? latestOf(item.session) : `${item.count} ${item.open}`,
  );
  return useMemo(draw, shown);
}

const nameOf = (fold: Fold) =>
  fold.of === 'project' ? projectName(fold.project) : words.value[fold.of];

function FoldLine({ fold, count, open }: Extract<Item, { kind: 'fold' }>) {
  return (
    <li class="fold">
      <h3>
        <button type="button" aria-expanded={open} onClick={() => toggle(fold.key, open)}>
          <Icon name="chevron" />
          <span class="clip">{nameOf(fold)}</span> <span class="count">{count}</span>
        </button>
      </h3>
    </li>
  );
}

function PickSuggested() {
  const count = suggested.value.length;
  if (count === 0) return null;
  return (
    <label class="check">
      <input type="checkbox" checked={allSuggestedPicked.value} onChange={toggleSuggested} />
      {words.value.pickSuggested(count)}
    </label>
  );
}
