// How a session is told that another needs the user: a toast, a line and a count.
import type { Caller, PaneView } from '../src/core/board/pane-view.ts';
import { dotted, MARKS } from '../src/text/phrases.ts';
import type { Drawing, Elements } from './engine.ts';
import type { Words } from './words.ts';

const afterTitle = (words: Words, { where, host }: Caller, others: number) =>
  words.calls(dotted(host, words.where[where])) + (others > 0 ? words.andMore(others) : '');

export class Toasts {
  /** Alerts from before this session began are no news. */
  #toldUpTo = Date.now();

  /** The hub decides what is worth an alert, and dates it on the caller. */
  next(words: Words, { callers }: PaneView): string | undefined {
    const fresh = callers.filter(({ alertedAt = 0 }) => alertedAt > this.#toldUpTo);
    this.#toldUpTo = Math.max(this.#toldUpTo, ...fresh.map(({ alertedAt = 0 }) => alertedAt));
    const [first, ...others] = fresh;
    return first && first.title + afterTitle(words, first, others.length);
  }
}

export function lineOf(
  { Box, Button, Text }: Elements,
  words: Words,
  [first, ...others]: Caller[],
  show?: () => unknown,
): Drawing | undefined {
  if (!first) return undefined;
  return (
    <Box>
      <Box flexShrink={1}>
        <Text color="error" weight="semibold" wrap="truncate-end">
          {`${MARKS['needs-you']} ${first.title}`}
        </Text>
      </Box>
      <Box flexShrink={0} gap={2}>
        <Text>{afterTitle(words, first, others.length)}</Text>
        {show && <Button key="show" label={words.show} onPress={show} />}
      </Box>
    </Box>
  );
}
