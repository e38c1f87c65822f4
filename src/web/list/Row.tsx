import type { Session } from '../../core/session.ts';
import { asideOf, dotted } from '../../text/phrases.ts';
import { canPick, picks, togglePick } from '../commands/archive.ts';
import { Details } from '../details/Details.tsx';
import { Host } from '../parts/Hosts.tsx';
import { PullRequests } from '../parts/PullRequests.tsx';
import { Actions, ContextNote, Mark, Status, Time, Title } from '../parts/SessionParts.tsx';
import { cursor, expanded, useWhether } from '../state/cursor.ts';
import { words } from '../state/words.ts';

/** `grouped` says that the project's name stands above it already. */
export function Row({ session, grouped }: { session: Session; grouped: boolean }) {
  const w = words.value;
  const { id, project, where, profile, archive } = session;
  const isCursor = useWhether(() => cursor.value === id, id);
  const isExpanded = useWhether(() => expanded.value?.id === id, id);
  return (
    <li
      class="row"
      data-id={id}
      data-pile={session.pile}
      data-stale={session.stale}
      data-urgent={session.needsAttention}
      aria-current={isCursor || undefined}
      onFocusIn={() => (cursor.value = id)}
    >
      <div class="summary">
        {canPick(session) ? <Pick session={session} /> : <Mark session={session} />}
        <Title session={session} isExpanded={isExpanded} />
        <span class="place clip">
          <Host session={session} />
          {dotted(!grouped && project, w.where[where], profile)}
        </span>
        <Time session={session} />
        <div class="about">
          <span class="says clip">
            <Status session={session} />
            <span class="aside">{asideOf(w, session)}</span>
          </span>
          <span class="flags">
            {archive?.suggested && <span>{w.suggested}</span>}
            <ContextNote session={session} />
            <PullRequests prs={session.prs} most={2} />
          </span>
        </div>
        <Actions session={session} />
      </div>
      {isExpanded && <Details session={session} />}
    </li>
  );
}

function Pick({ session }: { session: Session }) {
  const { id, title } = session;
  return (
    <input
      class="mark"
      type="checkbox"
      aria-label={words.value.pick(title)}
      checked={useWhether(() => picks.value.has(id), id)}
      onChange={() => togglePick(session)}
    />
  );
}
