// What a row says of its session's changes.

import type { Session } from '../../core/session/session.ts';
import { changeNoteOf, overlapNoteOf } from '../../text/change-phrases.ts';
import { commands } from '../commands/surface.ts';
import { Icon } from '../parts/Icon.tsx';
import { byId } from '../state/board.ts';
import { words } from '../state/words.ts';

interface Props {
  session: Session;
}

export function ChangeNote({ session }: Props) {
  const note = changeNoteOf(words.value, session);
  if (!note) return null;
  return (
    // The keyboard has `d` for it, and needs no extra stop in each row.
    <button
      type="button"
      class="change-note clip"
      tabIndex={-1}
      onClick={() => commands.run('changes', session)}
    >
      {note}
    </button>
  );
}

/** Only a row that overlaps looks up a title, so the others don't follow the whole board. */
export function OverlapNote({ session }: Props) {
  const note = overlapNoteOf(words.value, session, (id) => byId.value.get(id)?.title);
  if (!note) return null;
  return (
    <p class="overlap">
      <Icon name="overlap" />
      {note}
    </p>
  );
}
