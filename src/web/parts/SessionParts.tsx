// The pieces that a row in the list and a slip on the canvas are both made of.
import { handOffOf, isDue, isFull } from '../../core/session/hand-off.ts';
import type { Session } from '../../core/session/session.ts';
import { snoozeOf } from '../../text/action-phrases.ts';
import {
  ago,
  contextOf,
  dotted,
  fullStatusOf,
  percent,
  timeOf,
  warmthOf,
} from '../../text/phrases.ts';
import { isAsking } from '../commands/answer.ts';
import { commands, openLabel } from '../commands/surface.ts';
import { shelfOf } from '../list/outline.ts';
import { copiedHandOffs } from '../state/choices.ts';
import { toggleDetails } from '../state/cursor.ts';
import { titleId } from '../state/focus.ts';
import { onPhone } from '../state/hello.ts';
import { useTicking } from '../state/now.ts';
import { words } from '../state/words.ts';
import { Button } from './Button.tsx';
import { Icon } from './Icon.tsx';

interface Props {
  session: Session;
}

export function Mark({ session }: Props) {
  const shelf = shelfOf(session);
  const label = shelf === 'snoozed' ? words.value.snoozed : words.value.pile[shelf];
  return (
    <span class="mark" role="img" aria-label={label}>
      <Icon name={shelf} />
    </span>
  );
}

export function Title({
  session: { id, title, pinned },
  isExpanded,
}: Props & { isExpanded: boolean }) {
  return (
    <button
      type="button"
      class="title"
      id={titleId(id)}
      title={title}
      aria-expanded={isExpanded}
      onClick={() => toggleDetails(id)}
    >
      <span class="clip">{title}</span>
      {pinned && (
        <span role="img" aria-label={words.value.pinned}>
          <Icon name="pin" />
        </span>
      )}
    </button>
  );
}

export function Time({ session }: Props) {
  return (
    <span class="time">{useTicking((now) => timeOf(words.value, session, now), session)}</span>
  );
}

export function Status({ session }: Props) {
  const status = useTicking((now) => {
    const w = words.value;
    return dotted(fullStatusOf(w, session, now), snoozeOf(w, session, now));
  }, session);
  return <span class="status">{status}</span>;
}

export function ContextNote({ session }: Props) {
  const note = useTicking(
    (now) => dotted(contextNoteOf(session, now), warmthOf(words.value, session, now)),
    session,
  );
  if (!note) return null;
  return (
    <span class="context" data-full={isFull(session)}>
      {note}
    </span>
  );
}

function contextNoteOf(session: Session, now: number): string {
  const w = words.value;
  const { id, context, archive } = session;
  const copied = copiedHandOffs.value.get(id);
  const next = copied
    ? w.handOffCopied(ago(w, now - copied.at))
    : isFull(session) && w.handOffLater[handOffOf(session)];
  if (next) return dotted(context && w.context(percent(context)), next);
  return archive ? '' : contextOf(w, session, now);
}

export function Actions({ session }: Props) {
  const handOff = useTicking((now) => {
    const { action, guide } = words.value;
    if (handOffOf(session) === 'new-session') return guide.copyForNew;
    return isDue(session, now) ? action.handOff : '';
  }, session);
  if (session.stale) return null;
  const about = titleId(session.id);
  return (
    <span class="actions">
      {isAsking(session) && (
        <Button aria-describedby={about} onClick={() => commands.run('answer', session)}>
          {words.value.answer}
        </Button>
      )}
      {handOff && !onPhone && (
        <Button aria-describedby={about} onClick={() => commands.run('handOff', session)}>
          {handOff}
        </Button>
      )}
      {!onPhone && (
        <Button aria-describedby={about} onClick={() => commands.run('open', session)}>
          {openLabel(session)}
        </Button>
      )}
    </span>
  );
}
