import type { QueuedReplies } from '../../src/client/queued-replies.ts';
import type { Item } from '../../src/core/board/outline.ts';
import { isClosed } from '../../src/core/board/pane-view.ts';
import { agentName, hasSeveralAgents } from '../../src/core/session/agent.ts';
import type { Pile, Session } from '../../src/core/session/session.ts';
import { snoozeOf } from '../../src/text/action-phrases.ts';
import {
  branchOf,
  changeNoteOf,
  overlapNoteOf,
  pullRequestNoteOf,
} from '../../src/text/change-phrases.ts';
import { foldLabelOf } from '../../src/text/outline-phrases.ts';
import * as say from '../../src/text/phrases.ts';
import type { Drawing, Elements } from '../engine.ts';
import type { Words } from '../words.ts';

/** Claude Code's own names for colours, so that they follow the user's theme. */
const COLOURS: Partial<Record<Pile, string>> = {
  'needs-you': 'error',
  stuck: 'warning',
  unread: 'suggestion',
  working: 'success',
};

interface Line {
  elements: Elements;
  words: Words;
  /** The whole board's, for naming one that a row overlaps. */
  sessions: Session[];
  queued: QueuedReplies;
  isCursor: boolean;
  isTight: boolean;
  onPress(): unknown;
}

/** What stands under a row's title: its state and, where there is room, what else to know. */
export function linesOf(
  session: Session,
  setting: Pick<Line, 'words' | 'sessions' | 'queued' | 'isTight'>,
): string[] {
  const { words, sessions, queued, isTight } = setting;
  const { closedAt, prs, line } = session;
  const now = Date.now();
  const state = say.dotted(
    say.statusOf(words, session, now),
    closedAt ? say.ago(words, now - closedAt) : say.timeOf(words, session, now),
    say.caveatsOf(words, session),
    snoozeOf(words, session, now),
    ...prs.slice(-1).map((pr) => pullRequestNoteOf(words, pr)),
    changeNoteOf(words, session),
    branchOf(session),
  );
  const warmth = say.warmthOf(words, session, now);
  const aside = queued.asideOf(session) ?? ((warmth || line) && say.asideOf(words, session));
  const rest = say.dotted(warmth, aside);
  const overlap = overlapNoteOf(
    words,
    session,
    (id) => sessions.find((one) => one.id === id)?.title,
  );
  return isTight ? [state] : [state, rest, overlap].filter(Boolean);
}

/** Only the title gives way to a narrow pane, so that the state and the place always show. */
export function rowOf(session: Session, line: Line): Drawing {
  const { elements, words, isCursor, onPress } = line;
  const { Box, Button, Text } = elements;
  const { id, title, pile, needsAttention, costUsd, remoteUrl } = session;
  const cost = costUsd ? `≈${say.dollars(words, costUsd)}` : undefined;
  const agent = hasSeveralAgents(line.sessions) && agentName(session.agent);
  const where = say.dotted(session.host, agent, words.where[session.where], session.profile);
  const lines = linesOf(session, line);
  const mark = pile === 'recent' && isClosed(session) ? say.MARKS.archive : say.markOf(session);
  return (
    <Button key={id} label={say.dotted(title, lines[0], where)} plain onPress={onPress}>
      <Box flexDirection="column" flexGrow={1}>
        <Box gap={1}>
          <Box flexShrink={0}>
            <Text color={COLOURS[pile]}>{mark}</Text>
          </Box>
          <Box flexGrow={1} flexShrink={1}>
            <Text
              inverse={isCursor}
              weight={needsAttention ? 'semibold' : 'regular'}
              wrap="truncate-end"
            >
              {title}
            </Text>
          </Box>
          <Box flexShrink={0}>
            <Text dimColor>{[remoteUrl && '⇅', cost, where].filter(Boolean).join('  ')}</Text>
          </Box>
        </Box>
        <Box flexDirection="column" paddingLeft={2}>
          {lines.map((text, index) => (
            <Text dimColor={!needsAttention || index > 0} wrap="truncate-end">
              {text}
            </Text>
          ))}
        </Box>
      </Box>
    </Button>
  );
}

export function foldOf(item: Extract<Item, { count: number }>, line: Line): Drawing {
  const { elements, words, isCursor, onPress } = line;
  const { Box, Button, Text } = elements;
  const { key, fold, count, open } = item;
  const label = fold === 'quiet' ? words.quietSessions(count) : foldLabelOf(words, fold, count);
  return (
    <Button key={key} label={label} plain onPress={onPress}>
      <Box gap={1} flexGrow={1}>
        <Box flexGrow={1} flexShrink={1}>
          <Text dimColor={!isCursor} inverse={isCursor} wrap="truncate-end">
            {`${open ? '▾' : '▸'} ${label}`}
          </Text>
        </Box>
        <Box flexShrink={0}>
          <Text dimColor>{open ? words.hide : words.show}</Text>
        </Box>
      </Box>
    </Button>
  );
}
