import { agentName } from '../../core/session/agent.ts';
import type { Session } from '../../core/session/session.ts';
import { branchOf } from '../../text/change-phrases.ts';
import { asideOf, dotted } from '../../text/phrases.ts';
import { queuedAsideOf } from '../answer/Queue.tsx';
import { ChangeNote, OverlapNote } from '../changes/RowParts.tsx';
import { canPick, togglePick } from '../commands/archive.ts';
import { selectByClick } from '../commands/navigate.ts';
import { isPicked } from '../commands/picks.ts';
import { Details } from '../details/Details.tsx';
import { Host } from '../parts/Hosts.tsx';
import { PullRequests } from '../parts/PullRequests.tsx';
import { Actions, ContextNote, Mark, Status, Time, Title } from '../parts/SessionParts.tsx';
import { namesAgents } from '../state/board.ts';
import { cursor, expanded, useWhether } from '../state/cursor.ts';
import { words } from '../state/words.ts';

/** `grouped` says that the project's name stands above it already. */
export function Row({ session, grouped }: { session: Session; grouped: boolean }) {
  const w = words.value;
  const { id, project, where, profile, archive } = session;
  const agent = namesAgents.value && agentName(session.agent);
  const isCursor = useWhether(() => cursor.value === id, id);
  const isExpanded = useWhether(() => expanded.value?.id === id, id);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keys reach it through its title
    <li
      class="row"
      data-id={id}
      data-pile={session.pile}
      data-stale={session.stale}
      data-urgent={session.needsAttention}
      aria-current={isCursor || undefined}
      onFocusIn={() => (cursor.value = id)}
      onClick={(event) => selectByClick(session, event)}
    >
      <div class="summary">
        <Pick session={session} isCursor={isCursor} />
        {!canPick(session) && <Mark session={session} />}
        <Title session={session} isExpanded={isExpanded} />
        <span class="place clip">
          <Host session={session} />
          {dotted(!grouped && project, branchOf(session), agent, w.where[where], profile)}
        </span>
        <ChangeNote session={session} />
        <Time session={session} />
        <div class="about">
          <span class="says clip">
            <Status session={session} />
            <span class="aside">{queuedAsideOf(session) ?? asideOf(w, session)}</span>
          </span>
          <span class="flags">
            {archive?.suggested && <span>{w.suggested}</span>}
            <ContextNote session={session} />
            <PullRequests prs={session.prs} most={2} />
          </span>
        </div>
        <OverlapNote session={session} />
        <Actions session={session} />
      </div>
      {isExpanded && <Details session={session} />}
    </li>
  );
}

/** A row that can be archived always shows it. On others it is a tab stop only at the cursor. */
function Pick({ session, isCursor }: { session: Session; isCursor: boolean }) {
  const isShown = canPick(session);
  const { id, title } = session;
  return (
    <input
      class={isShown ? 'mark' : 'mark pick'}
      tabIndex={isShown || isCursor ? 0 : -1}
      type="checkbox"
      aria-label={words.value.pick(title)}
      checked={useWhether(() => isPicked(id), id)}
      onChange={() => togglePick(session)}
    />
  );
}
