// biome-ignore-all lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll them
import { useEffect, useMemo, useState } from 'preact/hooks';
import { callOf } from '../../core/conversation/calls.ts';
import { type Entry, isFolding, isMark } from '../../core/conversation/messages.ts';
import { agentName } from '../../core/session/agent.ts';
import type { Session } from '../../core/session/session.ts';
import { clockTime } from '../../text/phrases.ts';
import { Diff } from '../changes/Diff.tsx';
import { Button } from '../parts/Button.tsx';
import { Icon } from '../parts/Icon.tsx';
import { byId } from '../state/board.ts';
import { opened } from '../state/conversation.ts';
import { words } from '../state/words.ts';
import { Markdown } from './Markdown.tsx';
import { Text } from './Text.tsx';
import { useReading } from './use-reading.ts';
import { conversationWords } from './words.ts';

/** A longer prompt is mostly something pasted, and the rest of it is folded. */
const PROMPT_LINES = 14;

interface Props {
  entries: Entry[];
  session: Session;
  isSubagent?: boolean;
}

export function Entries({ entries, session, isSubagent }: Props) {
  const w = conversationWords.value;
  const speakers = (isSubagent ? w.speakersInSubagent : w.speakers)(agentName(session.agent));
  return (
    <>
      {entries.map((entry, index) => {
        const before = entries[index - 1];
        const goesOn = isMark(entry) || (before?.from === entry.from && !isMark(before));
        return (
          <One
            key={entry.key}
            entry={entry}
            session={session}
            speaker={goesOn ? undefined : speakers[entry.from]}
          />
        );
      })}
    </>
  );
}

/** Each entry is drawn once, however often the conversation grows. */
function One({ entry, session, speaker }: { entry: Entry; session: Session; speaker?: string }) {
  const { kind, at, position } = entry;
  const w = words.value;
  return useMemo(
    () => (
      <div class="message" data-kind={kind} data-folds={isFolding(entry)} data-position={position}>
        {speaker && (
          <h3>
            {speaker} <time>{at ? clockTime(w, at, Date.now()) : ''}</time>
          </h3>
        )}
        <Body entry={entry} session={session} />
      </div>
    ),
    [entry, speaker, w],
  );
}

function Body({ entry, session }: { entry: Entry; session: Session }) {
  const w = conversationWords.value;
  switch (entry.kind) {
    case 'prompt':
      return <Prompt {...entry} />;
    case 'reply':
      return <Markdown text={entry.text} />;
    case 'failure':
      return (
        <p class="error lines">
          <Icon name="stuck" />
          <span>
            <Text text={entry.text || w.outcome.failed} />
          </span>
        </p>
      );
    case 'compaction':
    case 'interrupt':
      return <p class="divider">{w[entry.kind]}</p>;
    default:
      return <Call entry={entry} session={session} />;
  }
}

/** Whether the panel was opened at this entry, so that what is folded in it has to show. */
const isWanted = ({ position }: Entry) =>
  Boolean(opened.value?.mark) && opened.value?.from === position;

function Prompt(entry: Entry) {
  const w = conversationWords.value;
  const [isWhole, showWhole] = useState(false);
  const lines = entry.text.split('\n');
  const more =
    isWhole || isWanted(entry) || lines.length < 1.5 * PROMPT_LINES
      ? 0
      : lines.length - PROMPT_LINES;
  return (
    <div class="typed">
      <p class="lines">
        <Text text={more ? lines.slice(0, PROMPT_LINES).join('\n') : entry.text} />
      </p>
      {more > 0 && (
        <Button look="quiet" onClick={() => showWhole(true)}>
          {w.moreLines(more)}
        </Button>
      )}
      {entry.images && <p class="note">{w.images(entry.images)}</p>}
    </div>
  );
}

function Call({ entry, session }: { entry: Entry; session: Session }) {
  const w = conversationWords.value;
  const call = useMemo(() => callOf(entry, session.cwd), [entry]);
  const [chosen, choose] = useState<boolean>();
  const isOpen = chosen ?? (call.startsOpen || isWanted(entry));
  const { name, gist, counts, wentWrong } = call;
  return (
    <div class="call" data-asks={entry.asks}>
      <button type="button" aria-expanded={isOpen} onClick={() => choose(!isOpen)}>
        <Icon name="chevron" />
        {name && <b class="clip">{entry.subagent ? `${w.subagent} · ${name}` : name}</b>}{' '}
        <span
          class="gist clip"
          data-words={Boolean(entry.subagent || entry.asks) || entry.kind === 'notice'}
        >
          <Text text={gist} />
        </span>{' '}
        {counts && (
          <span class="counts">
            <ins>+{counts.added}</ins> <del>−{counts.removed}</del>
          </span>
        )}
        {wentWrong && <span class="verdict">✕ {w.outcome[entry.outcome as 'failed']}</span>}
      </button>
      {isOpen && <Opened entry={entry} session={session} call={call} />}
    </div>
  );
}

function Opened({
  entry,
  session,
  call,
}: {
  entry: Entry;
  session: Session;
  call: ReturnType<typeof callOf>;
}) {
  const { given, hunks, output } = call;
  const { kind, asks, subagent, subagentId, outcome } = entry;
  const isProse = Boolean(subagent) || kind === 'notice';
  const isSilent = outcome && !output && hunks.length === 0 && !asks && !subagent;
  const parts = (
    <div class="opened">
      {asks === 'plan' && given && <Markdown text={given} />}
      {asks === 'question' && (
        <p class="lines">
          <Text text={given} />
        </p>
      )}
      {!asks && given && (
        <pre class="given" tabIndex={0}>
          <Text text={given} />
        </pre>
      )}
      {hunks.length > 0 && <Diff hunks={hunks} />}
      {output && isProse && <Markdown text={output} />}
      {output && !isProse && (
        <pre class="output" tabIndex={0}>
          <Text text={output} />
        </pre>
      )}
      {isSilent && <p class="note">{conversationWords.value.noOutput}</p>}
    </div>
  );
  return subagentId ? <Subagent id={subagentId} session={session} otherwise={parts} /> : parts;
}

/** `otherwise` has its task and its report, for when its own conversation is gone. */
function Subagent({
  id,
  session,
  otherwise,
}: {
  id: string;
  session: Session;
  otherwise: preact.JSX.Element;
}) {
  const w = conversationWords.value;
  const reading = useReading(byId.value.get(session.id) ?? session, id);
  useEffect(() => void reading.open(undefined, true), []);
  const { entries, failure, hasEarlier } = reading;
  if (!entries && !failure) return <p class="subagent note">{w.reading}</p>;
  if (!entries?.length) return otherwise;
  return (
    <div class="subagent">
      {hasEarlier && <Button onClick={() => reading.readEarlier()}>{w.earlier}</Button>}
      <Entries entries={entries} session={session} isSubagent />
    </div>
  );
}
