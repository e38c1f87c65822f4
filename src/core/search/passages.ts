// Which parts of a conversation a search looks at.
import type { ConversationEvent, EventRecord } from '../session/events.ts';
import { fold, oneLine } from './fold.ts';
import { isIn, type Term } from './query.ts';

export interface Passage {
  from: 'user' | 'claude';
  text: string;
  isFile?: boolean;
  isMarkdown?: boolean;
}

/** Prompts, replies, commands and the paths of edited files. */
export const passagesOf = ({ events, sidechain }: EventRecord): Passage[] =>
  events.flatMap((event) => {
    const text = textOf(event);
    // A subagent is prompted by the agent.
    const isTyped = !sidechain && (event.kind === 'prompt' || event.kind === 'command');
    if (!text) return [];
    const from = isTyped ? 'user' : 'claude';
    return { from, text, isFile: event.kind === 'edit', isMarkdown: event.kind === 'reply' };
  });

function textOf(event: ConversationEvent): string | undefined {
  switch (event.kind) {
    case 'prompt':
      return event.warmUp ? undefined : event.text;
    case 'reply':
    case 'command':
      return event.text;
    case 'call':
      return event.asks ? event.text : event.input.command;
    case 'edit':
      return event.path;
    default:
      return undefined;
  }
}

/** The titles and the branch that a record gives its session. */
export const labelsOf = ({ events, origin: { branch } }: EventRecord) => [
  ...events.map((event) => (event.kind === 'title' ? event.title : undefined)),
  branch === 'HEAD' ? undefined : branch,
];

export const holds = ({ text, isFile }: Pick<Passage, 'text' | 'isFile'>, term: Term) =>
  (isFile || !term.isFile) && isIn(fold(oneLine(text)), term);
