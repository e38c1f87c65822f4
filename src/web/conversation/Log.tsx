import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Opening } from '../../client/reading.ts';
import type { Session } from '../../core/session/session.ts';
import { commands } from '../commands/surface.ts';
import { Button } from '../parts/Button.tsx';
import { afterRender } from '../state/focus.ts';
import { say } from '../state/overlays.ts';
import { Entries } from './Entries.tsx';
import { Place } from './scroll.ts';
import { Marking } from './Text.tsx';
import { useReading } from './use-reading.ts';
import { conversationWords } from './words.ts';

/** One session's messages. It reads on as the user nears either end of what it has. */
export function Log({ session, opening }: { session: Session; opening: Opening }) {
  const w = conversationWords.value;
  const reading = useReading(session, opening.subagent);
  const { entries, failure, hasEarlier, hasLater } = reading;
  const element = useRef<HTMLElement>(null);
  const [place] = useState(() => new Place());
  const [isAway, setAway] = useState(false);

  const readOn = ({ scrollTop, scrollHeight, clientHeight }: HTMLElement) => {
    const below = scrollHeight - scrollTop - clientHeight;
    setAway(reading.hasLater || below > clientHeight / 2);
    if (reading.failure) return;
    if (reading.hasEarlier && scrollTop < clientHeight) reading.readEarlier();
    if (reading.hasLater && below < clientHeight) reading.readLater();
  };
  const goTo = async (position?: number, unasked = true) => {
    await reading.open(position, unasked);
    if (position === opening.from && reading.lacks(position)) say(w.matchLeftOut);
    afterRender(() => {
      if (!element.current) return;
      place.goTo(element.current, position);
      readOn(element.current);
    });
  };
  const settle = () => {
    const log = element.current;
    if (!log || (place.isAtEnd && reading.hasLater)) return;
    place.keep(log);
    readOn(log);
  };
  useLayoutEffect(() => void goTo(opening.from, false), [opening]);
  useLayoutEffect(settle, [entries]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(settle);
    for (const each of [element.current, element.current?.firstElementChild])
      each && observer.observe(each);
    return () => observer.disconnect();
  }, []);

  const byKey = (event: KeyboardEvent) => {
    if (event.key !== 'Home' && event.key !== 'End') return;
    event.preventDefault();
    goTo(event.key === 'Home' ? 0 : undefined);
  };
  return (
    <section
      ref={element}
      class="log"
      aria-label={w.title}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it
      tabIndex={0}
      onKeyDown={byKey}
      onScroll={({ currentTarget }) => {
        place.note(currentTarget, !reading.hasLater);
        readOn(currentTarget);
      }}
      // What is unfolded grows downward from under the pointer.
      onClickCapture={({ currentTarget, target }) =>
        (target as Element).closest('.call > button, .typed > button') &&
        place.note(currentTarget, false)
      }
    >
      <div>
        <p class="edge note">
          {hasEarlier && <Button onClick={() => reading.readEarlier()}>{w.earlier}</Button>}
          {hasEarlier && (
            <Button look="quiet" onClick={() => goTo(0)}>
              {w.toStart}
            </Button>
          )}
          {!entries && !failure && w.reading}
          {entries &&
            !hasEarlier &&
            (reading.isPartial ? w.partial : entries[0] ? w.start : w.empty)}
        </p>
        <Marking.Provider value={opening.mark}>
          <Entries entries={entries ?? []} session={session} isSubagent={!!opening.subagent} />
        </Marking.Provider>
        {hasLater && !failure && <p class="edge note">{w.reading}</p>}
      </div>
      <div class="floating">
        {failure ? (
          <p role="alert">
            {commands.explain(failure)}
            <Button onClick={() => (entries ? reading.readLater() : goTo(opening.from, false))}>
              {w.tryAgain}
            </Button>
          </p>
        ) : (
          isAway && <Button onClick={() => goTo()}>↓ {w.toEnd}</Button>
        )}
      </div>
    </section>
  );
}
