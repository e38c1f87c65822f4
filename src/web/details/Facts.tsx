import type { ComponentChildren } from 'preact';
import { isGuess, roomOf } from '../../core/context.ts';
import type { Context, Session } from '../../core/session.ts';
import { ago, clockTime, doingOf, dollars, dotted, percent } from '../../text/phrases.ts';
import { showDetails } from '../commands/navigate.ts';
import { PullRequests } from '../parts/PullRequests.tsx';
import { Status } from '../parts/SessionParts.tsx';
import { sessions } from '../state/board.ts';
import { now } from '../state/now.ts';
import { type Words, words } from '../state/words.ts';

export function Facts({ session }: { session: Session }) {
  const [w, time] = [words.value, now.value];
  const { id, doing, tasks, context, contextLevel, compactedAt, costUsd, prs, lastActiveAt } =
    session;
  // A call that waits for its permission is not running yet.
  const activity = session.waitingOn ? doing?.subject : doingOf(w, session);
  const parents = sessions.value.filter((other) => other.id === session.parentId);
  const children = sessions.value.filter((other) => other.parentId === id);
  const fact = (name: keyof Words['fact'], value: ComponentChildren) =>
    value ? (
      <div class={`fact-${name}`}>
        <dt>{w.fact[name]}</dt>
        <dd>{value}</dd>
      </div>
    ) : null;

  return (
    <dl class="facts">
      {fact('state', <Status session={session} />)}
      {fact('doing', dotted(activity, doing?.note && w.quoted(doing.note)))}
      {fact('line', session.line)}
      {fact('tasks', tasks && dotted(w.tasksDone(tasks.done, tasks.total), tasks.step))}
      {fact(
        'context',
        dotted(
          context && sizeOf(w, context),
          contextLevel && w.level[contextLevel],
          !!compactedAt && w.compacted(ago(w, time - compactedAt)),
        ),
      )}
      {fact('cost', costUsd !== null && dollars(w, costUsd))}
      {fact('where', dotted(session.host, w.where[session.where], session.profile))}
      {fact(
        'remote',
        session.remoteUrl && (
          <a href={session.remoteUrl} target="_blank" rel="noreferrer">
            claude.ai/code
          </a>
        ),
      )}
      {fact('folder', session.cwd)}
      {fact('branch', session.branch)}
      {fact('worktree', session.worktree)}
      {fact('prs', prs.length > 0 && <PullRequests prs={prs} />)}
      {fact('parent', parents.length > 0 && <Related sessions={parents} />)}
      {fact('children', children.length > 0 && <Related sessions={children} />)}
      {fact('active', dotted(clockTime(w, lastActiveAt, time), ago(w, time - lastActiveAt)))}
      {fact('id', id)}
      {fact('why', <Why session={session} />)}
    </dl>
  );
}

function sizeOf(w: Words, context: Context): string {
  const [used = '', window = ''] = [context.tokens, roomOf(context)].map((n) =>
    n.toLocaleString(w.locale),
  );
  return dotted(percent(context), w.tokens(used, window), isGuess(context) && w.windowGuessed);
}

function Related({ sessions }: { sessions: Session[] }) {
  return (
    <>
      {sessions.map((session) => (
        <button key={session.id} type="button" class="link" onClick={() => showDetails(session)}>
          {session.title}
        </button>
      ))}
    </>
  );
}

function Why({ session: { evidence, certain } }: { session: Session }) {
  const w = words.value;
  return (
    <ul>
      {evidence.map(({ signal, finding, at, decided }) => (
        <li key={signal} data-decided={decided}>
          {dotted(`${w.signal[signal]}: ${w.finding[finding]}`, !!at && ago(w, now.value - at))}
          {decided && ` ← ${w.decided}`}
        </li>
      ))}
      {!certain && <li>{w.uncertain}</li>}
    </ul>
  );
}
