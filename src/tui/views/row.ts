import { visibleWidth } from '@earendil-works/pi-tui';
import type { Session } from '../../core/session.ts';
import { snoozeOf } from '../../text/action-phrases.ts';
import * as say from '../../text/phrases.ts';
import { accent, bold, clip, dim, ends, plain, safe } from '../style.ts';
import type { Words } from '../words.ts';

/** Below this, the title and the state need all the room. */
const NARROW = 60;
/** A long title gives way to this much of the host. */
const HOST = 12;

/** Two lines: which session it is, and how it stands. */
export function rowOf(words: Words, session: Session, width: number, now: number): string[] {
  const { needsAttention, pile, remoteUrl, prs, project, where, profile, host } = session;
  const tone = needsAttention ? accent : plain;
  const weight = needsAttention || pile === 'unread' ? bold : plain;
  const isNarrow = width < NARROW;

  const title = `${tone(say.markOf(session))} ${weight(safe(session.title))}`;
  const time = (needsAttention ? accent : dim)(say.timeOf(words, session, now));
  const pullRequests = prs.slice(isNarrow ? -1 : -2).map((pr) => say.pullRequestOf(words, pr));
  const flags = [remoteUrl && '⇅', ...pullRequests, time].filter(Boolean).join('  ');
  const place = safe(say.dotted(host, project, !isNarrow && words.where[where], profile));
  const hasRoom = width - visibleWidth(title) - visibleWidth(flags) > (host ? HOST + 4 : 10);

  const status = say.dotted(
    say.statusOf(words, session, now),
    say.caveatsOf(words, session),
    snoozeOf(words, session, now),
  );
  const aside = dim(safe(say.asideOf(words, session) ?? ''));
  const notes = say.dotted(say.contextOf(words, session, now), say.warmthOf(words, session, now));
  return [
    hasRoom
      ? ends(`${title}  ${dim(place)}`, flags, width)
      : ends(title, host ? `${dim(clip(host, HOST))}  ${flags}` : flags, width),
    ends(
      `  ${(needsAttention ? plain : dim)(safe(status))}  ${aside}`.trimEnd(),
      dim(isNarrow ? '' : notes),
      width,
    ),
  ];
}
