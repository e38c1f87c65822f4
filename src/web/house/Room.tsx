import { useMemo } from 'preact/hooks';
import type { Session } from '../../core/session/session.ts';
import { asideOf } from '../../text/phrases.ts';
import type { Box } from '../canvas/geometry.ts';
import { Host } from '../parts/Hosts.tsx';
import { ContextNote, Mark, Status, Time, Title } from '../parts/SessionParts.tsx';
import { cursor, expanded, useWhether } from '../state/cursor.ts';
import { words } from '../state/words.ts';
import { placed } from './drag.ts';
import { moodOf } from './mood.ts';
import { Scene } from './Scene.tsx';

interface Props extends Box {
  name: string;
  session: Session;
  isLeaving: boolean;
}

export function Room({ name, session, isLeaving, ...box }: Props) {
  const w = words.value;
  const { id } = session;
  const isCursor = useWhether(() => cursor.value === id, id);
  const isExpanded = useWhether(() => expanded.value?.id === id, id);
  const mood = isLeaving ? 'leaving' : moodOf(session);
  // A drag renders every room at each move, and the drawing is most of a room.
  const scene = useMemo(
    () => <Scene room={name} session={session} mood={mood} />,
    [name, session, mood],
  );
  return (
    <li
      class="room"
      {...placed({ project: session.project, room: name }, box)}
      data-room={name}
      data-id={id}
      data-mood={mood}
      data-guess={!session.certain}
      data-stale={session.stale}
      data-urgent={!isLeaving && session.needsAttention}
      aria-current={isCursor || undefined}
      onFocusIn={() => (cursor.value = id)}
    >
      {scene}
      <div class="plate">
        <Title session={session} isExpanded={isExpanded} />
        {isLeaving ? (
          <span class="status">{w.house.leaving}</span>
        ) : (
          <>
            <Mark session={session} />
            <Status session={session} />
            <Time session={session} />
            <span class="aside clip">{asideOf(w, session)}</span>
          </>
        )}
      </div>
      {!isLeaving && <Tags session={session} />}
    </li>
  );
}

/** Tags hang on the wall, where a long title or status can't push them out of sight. */
function Tags({ session }: { session: Session }) {
  const w = words.value;
  const { certain, tasks, subagents, shells } = session;
  return (
    <p class="tags">
      <Host session={session} />
      {!certain && <span class="guess">{w.guess}</span>}
      {tasks && (
        <span>
          <progress class="flat" aria-label={w.fact.tasks} max={tasks.total} value={tasks.done} />
          {tasks.done}/{tasks.total}
        </span>
      )}
      {subagents > 0 && <span>{w.house.subagents(subagents)}</span>}
      {shells > 0 && <span>{w.shells(shells)}</span>}
      <ContextNote session={session} />
    </p>
  );
}
