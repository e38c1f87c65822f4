import { visibleWidth } from '@earendil-works/pi-tui';
import { agentName } from '../../core/session/agent.ts';
import type { Session } from '../../core/session/session.ts';
import { snoozeOf } from '../../text/action-phrases.ts';
import { branchOf, changeNoteOf, pullRequestNoteOf } from '../../text/change-phrases.ts';
import * as say from '../../text/phrases.ts';
import { accent, bold, clip, dim, ends, plain, safe } from '../style.ts';
import type { Words } from '../words.ts';

/** Below this width a row shows only the title and the state. */
const NARROW = 60;
/** Below this width a row leaves out how many commits it is ahead by. */
const WIDE = 110;
/** The columns of a host's name that a long title can't take. */
const HOST = 12;

/** Two lines: which session it is, and how it stands. */
export function rowOf(
  words: Words,
  session: Session,
  width: number,
  now: number,
  namesAgent: boolean,
  queuedReply?: string,
): string[] {
  const { needsAttention, pile, remoteUrl, prs, project, where, profile, host } = session;
  const tone = needsAttention ? accent : plain;
  const weight = needsAttention || pile === 'unread' ? bold : plain;
  const isNarrow = width < NARROW;

  const title = `${tone(say.markOf(session))} ${weight(safe(session.title))}`;
  const time = (needsAttention ? accent : dim)(say.timeOf(words, session, now));
  const pullRequests = prs.slice(isNarrow ? -1 : -2).map((pr) => pullRequestNoteOf(words, pr));
  const changes = dim(isNarrow ? '' : changeNoteOf(words, session, width < WIDE));
  const always = [remoteUrl && '⇅', ...pullRequests, time].filter(Boolean).join('  ');
  const withChanges = `${changes}  ${always}`;
  const areChangesShown =
    visibleWidth(changes) > 0 && visibleWidth(`${title}  ${withChanges}`) <= width;
  const flags = areChangesShown ? withChanges : always;
  const place = safe(
    say.dotted(
      host,
      project,
      !isNarrow && branchOf(session),
      namesAgent && agentName(session.agent),
      !isNarrow && words.where[where],
      profile,
    ),
  );
  const hasRoom = width - visibleWidth(title) - visibleWidth(flags) > (host ? HOST + 4 : 10);

  const status = say.dotted(say.fullStatusOf(words, session, now), snoozeOf(words, session, now));
  const aside = dim(safe(queuedReply ?? say.asideOf(words, session) ?? ''));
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
