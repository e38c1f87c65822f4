import type { ComponentChildren } from 'preact';
import { agentName } from '../../core/session/agent.ts';
import { isGuess, roomOf } from '../../core/session/context.ts';
import type { Context, Session } from '../../core/session/session.ts';
import { changesInFull } from '../../text/change-phrases.ts';
import { ago, clockTime, doingOf, dollars, dotted, percent } from '../../text/phrases.ts';
import { pileReasonOf } from '../../text/pile-reason.ts';
import { showDetails } from '../commands/navigate.ts';
import { PullRequests } from '../parts/PullRequests.tsx';
import { Status } from '../parts/SessionParts.tsx';
import { namesAgents, sessions } from '../state/board.ts';
import { now } from '../state/now.ts';
import { type Words, words } from '../state/words.ts';

export function Facts({ session }: { session: Session }) {
  const [w, time] = [words.value, now.value];
  const { id, doing, tasks, context, contextLevel, compactedAt, costUsd, prs, lastActiveAt } =
    session;
  const { changes, overlaps = [] } = session;
  const labels = { ...w.fact, changes: w.changes.name, overlaps: w.changes.overlaps };
  // A call that waits for its permission is not running yet.
  const activity = session.waitingOn ? doing?.subject : doingOf(w, session);
  const parents = sessions.value.filter((other) => other.id === session.parentId);
  const children = sessions.value.filter((other) => other.parentId === id);
  const fact = (name: keyof typeof labels, value: ComponentChildren) =>
    value ? (
      <div class={`fact-${name}`}>
        <dt>{labels[name]}</dt>
        <dd>{value}</dd>
      </div>
    ) : null;

  return (
    <dl class="facts">
      {fact('title', session.title)}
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
      {fact(
        'where',
        dotted(
          session.host,
          namesAgents.value && agentName(session.agent),
          w.where[session.where],
          session.profile,
        ),
      )}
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
      {fact('changes', changes && (changesInFull(w, changes) || w.changes.none))}
      {fact('overlaps', overlaps.length > 0 && <Overlaps overlaps={overlaps} />)}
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

function Overlaps({ overlaps }: Pick<Session, 'overlaps'>) {
  return (
    <ul>
      {overlaps.map(({ id, files }) => (
        <li key={id}>
          <Related sessions={sessions.value.filter((other) => other.id === id)} />{' '}
          {files.join(', ')}
        </li>
      ))}
    </ul>
  );
}

function Why({ session }: { session: Session }) {
  const { evidence, certain } = session;
  const w = words.value;
  return (
    <ul>
      {evidence.map(({ signal, finding, at, decided }) => (
        <li key={signal} data-decided={decided}>
          {dotted(`${w.signal[signal]}: ${w.finding[finding]}`, !!at && ago(w, now.value - at))}
          {decided && ` ← ${w.decided}`}
        </li>
      ))}
      {!certain && <li>{w.uncertain(agentName(session.agent))}</li>}
      <li data-decided>{pileReasonOf(w, session, now.value)}</li>
    </ul>
  );
}
