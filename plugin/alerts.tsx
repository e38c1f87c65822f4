// How a session is told that another needs the user: a toast, a line and a count.
import { isBacklog } from '../src/core/alert.ts';
import type { Caller } from '../src/core/glance.ts';
import { dotted, MARKS } from '../src/text/phrases.ts';
import type { Drawing, Elements } from './engine.ts';
import type { Words } from './words.ts';

const keyOf = ({ id, since }: Caller) => `${id} ${since}`;

const afterTitle = (words: Words, { where, host }: Caller, others: number) =>
  words.calls(dotted(host, words.where[where])) + (others > 0 ? words.andMore(others) : '');

export class Toasts {
  /** Outlasts the connection, so that a restart of the hub repeats nothing. */
  #known?: Set<string>;

  /** Those who were waiting before this session began, or before their host was reached, are no news. */
  next(words: Words, callers: Caller[]): string | undefined {
    const known = this.#known;
    this.#known = new Set(callers.map(keyOf));
    const [first, ...others] = callers.filter(
      (caller) => known && !known.has(keyOf(caller)) && !isBacklog(caller),
    );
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
