// How every surface sums up a tool call. It brings in the diff library.
import { countsOf, type Hunk, hunksBetween } from '../changes/hunks.ts';
import type { Message } from '../session/message.ts';

/** A longer diff starts folded. */
const MOST_OPEN_LINES = 24;

export function callOf(call: Message, cwd: string | null | undefined) {
  const { tool = '', text, input, output, outcome, edits = [], asks, subagent } = call;
  const hunks = edits.flatMap(({ before, after, beforeLine, afterLine }): Hunk[] => {
    const [oldFirst = 1, newFirst = 1] = [beforeLine, afterLine];
    const found = hunksBetween(before, after, { isWholeFile: afterLine !== undefined });
    return found.map(({ lines, oldStart, newStart }) => ({
      lines,
      oldStart: oldStart === undefined ? undefined : oldStart + oldFirst - 1,
      newStart: newStart === undefined ? undefined : newStart + newFirst - 1,
    }));
  });
  const [first = ''] = text.split('\n', 1);
  const isInside = cwd && first.startsWith(cwd) && /[\\/]/.test(first.charAt(cwd.length));
  const wentWrong = outcome === 'failed' || outcome === 'denied';
  const isShort = hunks.flatMap(({ lines }) => lines).length <= MOST_OPEN_LINES;
  return {
    name: subagent ?? tool.replace(/^mcp__(.+?)__/, '$1 · '),
    gist: isInside
      ? first.slice(cwd.length + 1)
      : asks === 'plan'
        ? first.replace(/^#+ /, '')
        : first,
    hunks,
    counts: hunks.length > 0 && !wentWrong ? countsOf(hunks) : undefined,
    wentWrong,
    startsOpen: Boolean(asks) || (hunks.length > 0 && isShort && !wentWrong),
    /** All that it was given. A diff's line already names its file. */
    given: [hunks.length === 0 && text, input].filter(Boolean).join('\n'),
    /** The diff says all that an edit's "done" does, and a plan is repeated in its approval. */
    output: (hunks.length > 0 || asks === 'plan') && !wentWrong ? undefined : output,
  };
}
