import { useMemo, useState } from 'preact/hooks';
import { type Review, type ReviewedSession, tokensIn } from '../../core/history/review.ts';
import { idLengthsFor, shortId, toldApart } from '../../core/session/title.ts';
import { dotted } from '../../text/phrases.ts';
import { cost, length, momentName, number, tokens } from '../../text/review-phrases.ts';
import { Button } from '../parts/Button.tsx';
import { Icon } from '../parts/Icon.tsx';
import { Waited } from './cells.tsx';
import { shownZone } from './load.ts';
import { Timeline, TimelineTable } from './Timeline.tsx';
import { words } from './words.ts';

const ROWS = { first: 15, more: 100 };

/** Each column's sort value, by its heading. An unknown value sorts below zero. */
const VALUES = {
  session: ({ title }) => title,
  started: ({ startedAt }) => startedAt,
  working: ({ workingMs }) => workingMs,
  waiting: ({ waitingMs }) => waitingMs ?? -1,
  prompts: ({ prompts }) => prompts,
  tokens: tokensIn,
  cost: ({ costUsd }) => costUsd ?? -1,
} satisfies Record<string, (session: ReviewedSession) => string | number>;
type Column = keyof typeof VALUES;

export function Sessions({ sessions }: Pick<Review, 'sessions'>) {
  const w = words.value;
  const [order, setOrder] = useState<{ by: Column; rises: boolean }>({
    by: 'started',
    rises: false,
  });
  const [shown, setShown] = useState(ROWS.first);
  const named = useMemo(() => {
    const lengths = idLengthsFor(sessions);
    return sessions.map((one) => ({ ...one, title: toldApart(one, lengths.get(one.title)) }));
  }, [sessions]);
  const sorted = useMemo(() => {
    const { compare } = new Intl.Collator(w.locale);
    return named.toSorted((one, other) => {
      const [a, b] = [VALUES[order.by](one), VALUES[order.by](other)];
      const difference = typeof a === 'string' ? compare(a, `${b}`) : a - Number(b);
      return order.rises ? difference : -difference;
    });
  }, [named, order, w]);

  const head = (by: Column, look?: string) => {
    const isCurrent = by === order.by;
    const direction = order.rises ? 'ascending' : 'descending';
    const rises = isCurrent ? !order.rises : by === 'session';
    return (
      <th class={look} aria-sort={isCurrent ? direction : undefined}>
        <button type="button" onClick={() => setOrder({ by, rises })}>
          {w[by]}
          {isCurrent && <Icon name="chevron" />}
        </button>
      </th>
    );
  };
  return (
    <section class="sessions" aria-label={w.sessions}>
      <header>
        <h3>
          {w.sessions} <span class="count">{number(w, sessions.length)}</span>
        </h3>
        <ul class="swatches">
          {Object.entries(w.states).map(([state, name]) => (
            <li key={state} data-part={state}>
              {name}
            </li>
          ))}
        </ul>
      </header>
      <table>
        <thead>
          <tr>
            {head('session')}
            {head('started', 'started')}
            <th class="course">{w.timeline}</th>
            {head('working', 'amount')}
            {head('waiting', 'amount')}
            {head('prompts', 'amount minor')}
            {head('tokens', 'amount minor')}
            {head('cost', 'amount minor')}
          </tr>
        </thead>
        <tbody>
          {sorted.slice(0, shown).map((session) => (
            <Row key={session.id} session={session} />
          ))}
        </tbody>
      </table>
      {sessions.length > shown && (
        <Button look="quiet" onClick={() => setShown(shown + ROWS.more)}>
          {w.showMore(sessions.length - shown)}
        </Button>
      )}
    </section>
  );
}

function Row({ session }: { session: ReviewedSession }) {
  const w = words.value;
  const [isOpen, setOpen] = useState(false);
  const counts = [
    [w.prompts, number(w, session.prompts)],
    [w.toolCalls, number(w, session.toolCalls)],
    [w.subagents, number(w, session.subagents)],
    [w.errors, number(w, session.errors)],
    [w.tokens, tokens(w, tokensIn(session))],
    [w.cost, cost(w, session)],
  ];
  return (
    <>
      <tr class="entry">
        <th scope="row" class="wide">
          <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            <Icon name="chevron" />
            <span class="clip">
              <span class="name">{session.title}</span> <span class="note">{session.project}</span>
            </span>
          </button>
        </th>
        <td class="started">{momentName(w, session.startedAt, shownZone.value)}</td>
        <td class="course">
          <Timeline session={session} />
        </td>
        <td class="amount">{length(w, session.workingMs)}</td>
        <Waited times={session} />
        <td class="amount minor">{number(w, session.prompts)}</td>
        <td class="amount minor">{tokens(w, tokensIn(session))}</td>
        <td class="amount minor">{cost(w, session)}</td>
      </tr>
      {isOpen && (
        <tr class="unfolded">
          <td colSpan={8}>
            <p class="note">{dotted(shortId(session.id), session.cwd)}</p>
            <p class="note">{dotted(...counts.map((pair) => pair.join(' ')))}</p>
            <TimelineTable session={session} />
          </td>
        </tr>
      )}
    </>
  );
}
