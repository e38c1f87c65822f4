// A conversation's entries as lines, for the inbox and for `rookery show`.
import { visibleWidth } from '@earendil-works/pi-tui';
import { callOf } from '../../core/conversation/calls.ts';
import { type Entry, isFolding, isMark } from '../../core/conversation/messages.ts';
import { visible } from '../../core/redact/clean.ts';
import type { ConversationWords } from '../../text/en/conversation.ts';
import { diffLines, green, red } from '../changes/diff-lines.ts';
import { accent, bold, clip, dim, indented, safe } from '../style.ts';
import { barred, type Ink, markdownLines, wrapped } from './markdown.ts';

/** A failure shows this much of its end while it is folded. */
const LINES_OF_A_FAILURE = 3;

export interface Look {
  words: ConversationWords;
  speakers: Record<Entry['from'], string>;
  width: number;
  cwd: string | null;
  time(at: number): string;
  ink: Ink;
  /** Nothing leaves a call as it starts out. */
  isOpen(entry: Entry): boolean | undefined;
  /** The lines of a subagent's own conversation, once they have been read. */
  subagentLines?(id: string, look: Look): string[] | undefined;
}

/** What stands between two entries: the speaker's name, an empty line, or nothing between two calls. */
export function leadOf(
  entry: Entry,
  before: Entry | undefined,
  { speakers, time }: Look,
): string[] {
  const goesOn = before && before.from === entry.from && !isMark(before);
  if (goesOn && isFolding(before) && isFolding(entry)) return [];
  if (goesOn || isMark(entry)) return [''];
  return ['', `${bold(safe(speakers[entry.from]))}  ${dim(entry.at ? time(entry.at) : '')}`];
}

/** The hub cleans what it sends. `visible` makes sure, since a terminal obeys whatever it is given. */
export function linesOf(entry: Entry, look: Look): string[] {
  const { words, width, ink } = look;
  const text = visible(entry.text);
  switch (entry.kind) {
    case 'prompt': {
      const images = entry.images ? [dim(words.images(entry.images))] : [];
      const typed = text ? wrapped(ink(text), width - 2) : [];
      return [...typed, ...images].map((line, row) => `${row > 0 ? ' ' : bold('❯')} ${line}`);
    }
    case 'reply':
      return markdownLines(text, width, ink);
    case 'failure':
      return wrapped(`✗ ${ink(text || words.outcome.failed)}`, width).map(accent);
    case 'compaction':
    case 'interrupt':
      return wrapped(`── ${words[entry.kind]} ──`, width).map(dim);
    default:
      return callLines({ ...entry, text }, look, look.isOpen(entry));
  }
}

function callLines(entry: Entry, look: Look, chosen: boolean | undefined): string[] {
  const { words, width, ink } = look;
  const { name, gist, hunks, counts, wentWrong, startsOpen, given, output } = callOf(
    entry,
    look.cwd,
  );
  const isOpen = chosen ?? startsOpen;
  const verdict = wentWrong ? accent(`✗ ${words.outcome[entry.outcome as 'failed']}`) : '';
  const tally = counts ? `${green(`+${counts.added}`)} ${red(`−${counts.removed}`)}` : '';
  const end = verdict || tally ? `  ${verdict}${tally}` : '';
  const title = safe(entry.subagent ? `${words.subagent} · ${name}` : name);
  const head = `${dim(isOpen ? '▾' : '▸')} ${title && `${title} `}${dim(ink(gist))}`;
  const line = clip(head, width - visibleWidth(end)) + end;

  const room = width - 4;
  const plain = (text = '') => (text ? wrapped(ink(visible(text)), room) : []);
  if (!isOpen) {
    const tail = entry.outcome === 'failed' ? plain(output?.slice(-2000)) : [];
    return [line, ...indented(barred(tail.slice(-LINES_OF_A_FAILURE).map(dim)), 2)];
  }
  const own = entry.subagentId && look.subagentLines?.(entry.subagentId, { ...look, width: room });
  const prose = (text = '') => markdownLines(visible(text), room, ink);
  const isOnLine = given === entry.text && !given.includes('\n') && line.startsWith(head);
  const parts = own
    ? [own]
    : [
        entry.asks === 'plan' ? prose(entry.text) : plain(isOnLine ? '' : given),
        diffLines(hunks, room),
        entry.subagent || entry.kind === 'notice' ? prose(output) : plain(output).map(dim),
      ];
  const body = parts.filter(({ length }) => length).flatMap((part) => ['', ...part]);
  return [line, ...indented(barred(body.slice(1)), 2)];
}

export const allLinesOf = (entries: Entry[], look: Look, before?: Entry) =>
  entries.flatMap((entry, index) => [
    ...leadOf(entry, entries[index - 1] ?? before, look),
    ...linesOf(entry, look),
  ]);
