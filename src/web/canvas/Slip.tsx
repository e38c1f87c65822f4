import { agentName } from '../../core/session/agent.ts';
import { percentOf } from '../../core/session/context.ts';
import type { Session } from '../../core/session/session.ts';
import { asideOf, dotted } from '../../text/phrases.ts';
import { selectByClick } from '../commands/navigate.ts';
import { Host } from '../parts/Hosts.tsx';
import { PullRequests } from '../parts/PullRequests.tsx';
import { Actions, ContextNote, Mark, Status, Time, Title } from '../parts/SessionParts.tsx';
import { byId, namesAgents } from '../state/board.ts';
import { chosenSheet, cursor, expanded, useWhether } from '../state/cursor.ts';
import { matches } from '../state/filter.ts';
import { words } from '../state/words.ts';
import { level } from './camera.ts';
import type { Box } from './geometry.ts';
import { styleOf } from './paper.ts';
import { hasLongTitle } from './sheets.ts';

export function Slip({ session, ...box }: { session: Session } & Box) {
  const { id, context, contextLevel } = session;
  const isCursor = useWhether(() => cursor.value === id, id);
  const isExpanded = useWhether(() => expanded.value?.id === id, id);
  const [isFar, isNear] = [level.value === 'far', level.value === 'near'];
  const enter = () => {
    cursor.value = id;
    chosenSheet.value = undefined;
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keys reach it through its title
    <article
      class="slip"
      style={styleOf(box)}
      data-id={id}
      data-pile={session.pile}
      data-stale={session.stale}
      data-urgent={session.needsAttention}
      data-dim={!matches.value(session)}
      aria-current={isCursor || undefined}
      data-long-title={hasLongTitle(session)}
      onFocusIn={enter}
      onClick={(event) => selectByClick(session, event)}
    >
      <Mark session={session} />
      <Title session={session} isExpanded={isExpanded} />
      {!isFar && (
        <>
          <Time session={session} />
          <Status session={session} />
          {isNear && <Story session={session} />}
          <ContextNote session={session} />
          {isNear ? <Foot session={session} /> : <Host session={session} />}
        </>
      )}
      {context && contextLevel && (
        <span class="ruler" style={{ '--full': `${percentOf(context)}%` }} />
      )}
    </article>
  );
}

function Story({ session }: { session: Session }) {
  const w = words.value;
  const parent = session.parentId && byId.value.get(session.parentId);
  const aside = asideOf(w, session);
  return (
    <>
      {aside && (
        <span class="aside" data-long={Boolean(session.line)}>
          {aside}
        </span>
      )}
      {parent && <span class="parent clip">{w.parent(parent.title)}</span>}
    </>
  );
}

function Foot({ session }: { session: Session }) {
  const { branch, worktree, where, prs } = session;
  return (
    <div class="foot">
      <span class="clip">
        <Host session={session} />
        {dotted(
          branch,
          worktree !== branch && worktree,
          namesAgents.value && agentName(session.agent),
          words.value.where[where],
        )}
      </span>
      <PullRequests prs={prs} most={1} />
      <Actions session={session} />
    </div>
  );
}
