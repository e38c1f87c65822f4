/** The run of items that fits in `room` lines and holds the cursor, moved as little as can be. */
export function windowOf(heights: number[], cursor: number, before: number, room: number) {
  const linesIn = (from: number, to: number) => heights.slice(from, to).reduce((a, b) => a + b, 0);
  let first = Math.min(before, cursor);
  while (first < cursor && linesIn(first, cursor + 1) > room) first += 1;
  while (first > 0 && linesIn(first - 1, heights.length) <= room) first -= 1;
  let end = Math.min(cursor + 1, heights.length);
  while (end < heights.length && linesIn(first, end + 1) <= room) end += 1;
  return { first, end };
}
