import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { isAtLimit } from '../../core/session/queue.ts';
import { allSuggestedPicked, suggested, toggleSuggested } from '../commands/archive.ts';
import { commands, continueAll, readAll } from '../commands/surface.ts';
import { Button } from '../parts/Button.tsx';
import { Icon } from '../parts/Icon.tsx';
import { sessions } from '../state/board.ts';
import { restoreFocus } from '../state/focus.ts';
import { holdStill, latestOf, letGo } from '../state/steady.ts';
import { projectName, words } from '../state/words.ts';
import { type Fold, type Item, PAGE, type Shelf, shelfOf } from './outline.ts';
import { Row } from './Row.tsx';
import { keepCursorInView, watchScroll } from './scroll.ts';
import { closeFold, openFolds, shelves, showMore, showUpTo } from './shown.ts';

export function List() {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (list.current ? watchScroll(list.current) : undefined), []);
  useLayoutEffect(restoreFocus);
  useLayoutEffect(keepCursorInView);
  return (
    <div ref={list} class="list" onPointerMove={holdStill} onPointerLeave={letGo}>
      {shelves.value.map((shelf) => (
        <Pile key={shelf.name} shelf={shelf} />
      ))}
    </div>
  );
}

const toggle = (key: string, open: boolean) => (open ? closeFold(key) : openFolds([key]));

function Pile({ shelf: { name, count, open, items, cuts } }: { shelf: Shelf }) {
  const more = cuts.reduce((sum, { members, shown }) => sum + members.length - shown, 0);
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
        {(name === 'stuck' || name === 'snoozed') && <ContinueAll shelf={name} />}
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

/** On the shelf that holds a session at its usage limit, if that can be told to go on. */
function ContinueAll({ shelf }: { shelf: Shelf['name'] }) {
  const stopped = sessions.value.filter((one) => isAtLimit(one) && shelfOf(one) === shelf);
  if (!commands.leaderOf('message', stopped)) return null;
  return (
    <Button look="quiet" hotkey="C" onClick={continueAll}>
      {words.value.continueAll}
    </Button>
  );
}

const LONGEST_RUN = 100;
/** A row's estimated height, for rows that have not been on the screen yet. */
const ROW_HEIGHT = 61;

/** Splits items into runs: the loose rows, then each fold with its rows. Each run has a stable key. */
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

/** Each run is a list element, so that the browser can skip its layout while it is off the screen. */
function Run({ items }: { items: Item[] }) {
  const draw = () => (
    <ul class="run" style={{ containIntrinsicHeight: `auto ${items.length * ROW_HEIGHT}px` }}>
      {items.map((item) =>
        item.kind === 'row' ? (
          <Row key={item.session.id} session={latestOf(item.session)} grouped={item.grouped} />
        ) : item.kind === 'fold' ? (
          <FoldLine key={item.fold.key} {...item} />
        ) : (
          <MoreLine key={`more ${item.fold.key}`} {...item} />
        ),
      )}
    </ul>
  );
  // A change to one row leaves the other runs as they were, and Preact skips what it has seen.
  const shown = items.map((item) =>
    item.kind === 'row' ? latestOf(item.session) : JSON.stringify(item),
  );
  return useMemo(draw, shown);
}

function nameOf(fold: Fold): string {
  if (fold.of === 'project') return projectName(fold.project);
  return fold.of === 'settled' ? words.value.archiveReason.settled : words.value.automated;
}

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

function MoreLine({ fold, shown, count }: Extract<Item, { kind: 'more' }>) {
  return (
    <li class="more">
      <Button look="quiet" onClick={() => showUpTo(fold.key, shown + PAGE)}>
        <span class="clip">
          {words.value.showMoreIn(Math.min(PAGE, count - shown), nameOf(fold))}
        </span>
      </Button>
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
