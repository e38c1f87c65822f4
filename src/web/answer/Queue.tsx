import type { Session } from '../../core/session/session.ts';
import { commands, redraws } from '../commands/surface.ts';

/** Subscribes its caller to the texts, which come a moment after the row. */
function repliesOf({ queued }: Session) {
  if (queued.length > 0) redraws.value;
  return commands.queued;
}

export const queuedAsideOf = (session: Session) => repliesOf(session).asideOf(session);

/** A session's queued replies in full, so that one that was not sent can be copied. */
export function Queue({ session }: { session: Session }) {
  const { textOf } = repliesOf(session);
  return (
    <>
      {session.queued.map(
        ({ id }) =>
          textOf(id) && (
            <blockquote key={id} class="queued lines">
              {textOf(id)}
            </blockquote>
          ),
      )}
    </>
  );
}
